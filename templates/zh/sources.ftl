title = 来源与方法
rows =
    共 { $scored } 行参与评估{ $unanswered ->
        [0] 。
       *[other] ，其中 { $unanswered } 行没有预测。
    }{ $unlabelled ->
        [0] 没有任何行因缺少真实类别而被剔除。
       *[other] 另有 { $unlabelled } 行因缺少真实类别而被剔除。
    }
rows-unlabelled = 共读取 { $unlabelled } 行，均无真实类别。
of = { $names }：{ $text }
fact = { $name } { $value }
many_files = 数据来自 { $n } 个文件，清单见 JSON 报告。
joined = 以下写法被视为同一类别：{ $spellings }。
spelling = { NAME($value) }视为{ NAME($label) }
predictions = 预测：{ $name }
truth = 真实类别：{ $name }
digest = SHA-256 { $digest }
made_by = 由 Marksheet { $version } 于 { $date }生成。

methods-intervals = 各指标遵循 scikit-learn 的定义。比例和 F1 值采用 Wilson 区间，其他基于计数的指标采用加伪计数的刀切法区间。
methods-tests = 配对比例用 McNemar 精确检验比较，独立比例用 Fisher 精确检验比较。
methods-groups = 分组之间用 Cochran–Mantel–Haenszel 检验比较。
methods-fairness = 分组之间的比值采用 Koopman 得分区间，未按比值的个数校正。
methods-segments = 子集与其余数据用 Cochran–Mantel–Haenszel 检验比较，并对搜索过的全部子集作 [Bonferroni 校正](holm)。
methods-drift = 漂移的检验采用 Yurdakul 和 Naranjo 提出的 PSI 卡方基准。
methods-holm = 涉及多个类别、分组或候选模型的发现采用 [Holm 校正](holm)。
methods-ranking = 排名对所有模型的两两比较作 Bonferroni 校正。
methods-scores = ROC AUC 值采用 DeLong 区间和检验。平均精确率采用基于阳性数的 Wilson 区间，各项损失采用伽马区间。
methods-clusters = 有簇或权重时，比例采用 Korn–Graubard 区间，检验使用有效样本量。
methods-clustered_scores = 此时 ROC AUC 值采用 Obuchowski 方差。
methods-sets = 对标签求和的指标，把同一样本的各标签视为一个簇。
methods-repeats = 有重复实验时，比较会加上实验间的方差，并采用 Welch t 检验。
methods-cost = 成本采用伽马区间和配对 t 检验。
methods-points = 工作点上的区间由两个类别的区间合成（MOVER 法），因此已考虑阈值是估计所得。
methods-sure = 阈值取自 Tong、Feng 和 Li 的次序统计量方法，单侧置信水平为 95%。
methods-ks = KS 统计量采用 Newcombe 区间，并因选取了最佳阈值而放宽其下限。
methods-ratios = 似然比采用 Koopman 得分区间。
methods-recalibration = 校准斜率和截距由逻辑回归得出，采用稳健标准误。观测数 ÷ 期望数采用伽马区间。
methods-in_use = 给定阳性占比下的数值按贝叶斯公式计算，采用 MOVER 区间。

acknowledged-heading = 已知悉的发现
acknowledged = { $finding }**已知悉**：{ $reason }
acknowledged-elsewhere = 有 { $n } 项发现作者已知悉，见[来源与方法](#provenance)。
acknowledged-in_json = 有 { $n } 项发现作者已知悉，见 JSON 报告。

sign_off = 签批
sign_off-role = 角色
sign_off-name = 姓名
sign_off-date = 日期
sign_off-signature = 签名
