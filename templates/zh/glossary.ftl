### .sort is the title's toneless pinyin. A metric whose name starts with a Latin letter has a leading space in its .inline, so write $metric after a Chinese character, and $Metric at the start or after punctuation.

title = 术语表
guide = 以下是本报告用到的术语，算式以报告中的数字为例。
guide-named = 以下是本报告用到的术语，算式以{ NAME($name) }的数字为例。
sum-labelled = { $label }：{ $sum }
sum-undefined = { $sum }，无法计算

operand-tp = { $number } TP
operand-fp = { $number } FP
operand-fn = { $number } FN
operand-tn = { $number } TN
operand-examples = 总数 { $number }
operand-answered = 预测数 { $number }
operand-correct = 正确数 { $number }
operand-real = 实际数 { $number }
operand-found = { $number } TP
operand-precision = 精确率之和 { $number }
operand-recall = 召回率之和 { $number }
operand-all_recall = 召回率之和 { $number }
operand-f1 = F1 值之和 { $number }
operand-weighted_precision = 精确率按支持数加权之和 { $number }
operand-weighted_f1 = F1 值按支持数加权之和 { $number }
operand-classes = 参与平均的类别数 { $number }
operand-classes_with_support = 类别数 { $number }
operand-largest_support = 该类样本数 { $number }
operand-labels = 标签数 { $number }
operand-distance = 距离之和 { $number }
operand-squared_distance = 距离平方和 { $number }
operand-chance_distance = 所有配对之和 { $number }
operand-chance_squared_distance = 所有配对之和 { $number }
operand-total-accuracy = 完全匹配数 { $number }
operand-total-hamming_loss = 漏报与误报数 { $number }
operand-total-samples = F1 值之和 { $number }
operand-total-within_one = 相差一级以内的例数 { $number }
operand-total-mean_distance = 距离之和 { $number }
operand-total-top_k = 命中数 { $number }
operand-total-cost = 成本之和 { $number }
operand-selected = 入选数 { $number }
operand-selection_rate = 入选率 { $number }
operand-of_the_reference = 参照组比率 { $number }
operand-miss_rate = 假阴性率 { $number }
operand-flagged = 标记比例 { $number }
operand-auc = ROC AUC { $number }
operand-observed = 观测数 { $number }
operand-expected = 期望数 { $number }
operand-accuracy = 准确率 { $number }
operand-by_chance = 随机水平 { $number }
operand-actual_variety = A 值 { $number }
operand-predicted_variety = B 值 { $number }
operand-fixed = 由错转对 { $number }
operand-broken = 由对转错 { $number }
operand-pairs_won = 排序正确的配对数 { $number }
operand-positives = 阳性数 { $number }
operand-negatives = 阴性数 { $number }
operand-precisions = 精确率之和 { $number }
operand-log = 惩罚之和 { $number }
operand-squared = 平方和 { $number }
operand-hits = 应验数 { $number }
operand-price = 单次成本 { $number }
operand-accuracies = 准确率之和 { $number }
operand-repeats = 重复次数 { $number }
operand-prevalence = 阳性占比 { $number }
operand-share_found = 召回率 { $number }
operand-the_rest = 其余占比 { $number }
operand-false_alarm_rate = 假阳性率 { $number }

class =
    { $task ->
        [multilabel] 类别（标签）
       *[multiclass] 类别
    }
    .sort = lei bie
    .meaning =
        { $task ->
            [multilabel] 标签是样本可能具有的属性，如文章的主题。一个样本可以有任意多个标签，每个标签都作为一个单独的类别来评估。
           *[multiclass] 模型可以选择的选项之一。真实类别是正确答案，预测类别是模型的选择。
        }

confusion_matrix = 混淆矩阵
    .sort = hun xiao ju zhen
    .meaning = 一张计数表，每行对应一个真实类别，每列对应一个预测类别。对角线上是正确的预测，其余每格各代表一种错误。

classification_report = 分类报告
    .sort = fen lei bao gao
    .meaning = 列出各类别的精确率、召回率、F1 值、支持数及其平均值的表格。

positive = 阳性类别
    .sort = yang xing lei bie
    .meaning = 要找出的那个类别，其余类别均为阴性。阳性和阴性不代表好坏。

tp = 真阳性（TP）
    .sort = zhen yang xing
    .meaning = 属于该类别且被模型检出的样本。

fp = 假阳性（FP）
    .sort = jia yang xing
    .meaning = 被错误地预测为该类别的样本，即误报，又称第一类错误。

fn = 假阴性（FN）
    .sort = jia yin xing
    .meaning = 属于该类别却被模型漏报的样本，又称第二类错误。

tn = 真阴性（TN）
    .sort = zhen yin xing
    .meaning = 属于其他类别且被模型正确排除的样本。

support = 支持数
    .sort = zhi chi shu
    .meaning = 确实属于该类别的{ $unit }的数量。数量越少，该类别的结果越不确定。

scored = 参与评估的行数
    .inline = 参与评估的行数

unlabelled = 无真实类别的行数
    .inline = 无真实类别的行数

unanswered = 无预测的行数
    .inline = 无预测的行数
    .title = 无预测或无真实类别
    .sort = wu yu ce huo wu zhen shi lei bie
    .meaning = 没有可用预测的行计为错误，以免模型靠跳过难例获益。没有真实类别的行不计入。

clusters = 簇的数量
    .inline = 簇的数量
    .title = 簇
    .sort = cu
    .meaning = 同属一个整体的若干行，如同一患者的多张影像。它们往往同对同错，因此证据强度低于同样数量的独立行。
    .sum = 就准确率而言，{ $n } 个簇中的 { $rows } 行相当于 { $worth } 个独立行。

weight = 权重
    .sort = quan zhong
    .meaning = 一行所占的分量，通常是它所代表的实际例数。
    .sum = { $rows } 行计为 { $total }；就准确率而言，相当于 { $worth } 个等权重的行。
    .caution = 权重不会增加证据。权重不均会使置信区间变宽。

repeat = 重复实验
    .sort = chong fu shi yan
    .meaning = 同一方法多次训练中的一次：换一种数据划分（折），或换一个随机起点（随机种子）。标准差是单次实验偏离均值的典型幅度。
    .caution = 单个模型的置信区间不包含这种波动，模型间的比较则包含。

background = 背景类别
    .sort = bei jing lei bie
    .meaning = 不计入平均值的类别（如“无”），判对它不会加分。把它与其他类别混淆仍算错误。

precision = 精确率
    .inline = 精确率
    .sort = jing que lü
    .gloss = 预测为某类别时判对的比例
    .meaning = 在被预测为某类别的{ $unit }中，确实属于该类别的比例。又称阳性预测值（PPV）。
    .caution = 若该类别在其他场合比在本次测试中更少见，精确率会更低。

recall = 召回率
    .inline = 召回率
    .sort = zhao hui lü
    .gloss = 某类别的样本中被模型检出的比例
    .meaning = 在确实属于某类别的{ $unit }中，被模型检出的比例。又称灵敏度。
    .caution = 总是预测该类别的模型，召回率为 100%。

f1 = F1 值
    .inline = { " " }F1 值
    .gloss = 一项综合评分，100% 表示既无漏报也无误报
    .title = F1 值
    .sort = f1 zhi
    .meaning = 精确率与召回率的调和平均数。只要其中一项低，它就低。
    .caution = 它把漏报和误报的成本视为相同。

specificity = 特异度
    .inline = 特异度
    .sort = te yi du
    .gloss = 不属于该类别的样本中未被误报的比例
    .meaning = 在不属于某类别的{ $unit }中，被模型正确排除的比例。
    .caution = 类别很多时，即使模型很差，特异度也很高。

npv = 阴性预测值
    .gloss = 模型排除某类别时判对的比例
    .title = 阴性预测值（NPV）
    .sort = yin xing yu ce zhi
    .meaning = 在未被预测为某类别的{ $unit }中，确实不属于该类别的比例。
    .caution = 对于少见类别，无论模型表现如何，它都很高。

error_rates = 假阴性率与假阳性率
    .sort = jia yin xing lü yu jia yang xing lü
    .meaning = 前者是某类别的样本中被漏报的比例，后者是其余样本中被误报为该类别的比例。两者均以 0% 为最佳。

false_positive_rate = 假阳性率
    .inline = 假阳性率

false_negative_rate = 假阴性率
    .inline = 假阴性率

psi = 漂移（PSI）
    .inline = 漂移（PSI）
    .gloss = 预测相对于基线的偏移程度，0 表示没有偏移，低于 0.1 表示很小
    .title = 群体稳定性指数（PSI）
    .sort = qun ti wen ding xing zhi shu
    .meaning = 预测相对于基线的偏移程度。得分按基线的十分位数分箱，或者以各预测类别为分箱。将每个分箱的占比之差乘以占比之比的对数，再求和。通常认为低于 0.1 即偏移很小。
    .sum = { $name }：({ DECIMAL($now) } − { DECIMAL($before) }) × ln({ DECIMAL($now) } ÷ { DECIMAL($before) }) = { DECIMAL($term) }。全部 { $n } 个分箱合计为 { DECIMAL($psi) }。
    .caution = 它不需要标签，因此也无法说明模型是否仍然准确。

selection_rate = 入选率
    .inline = 入选率
    .sort = ru xuan lü
    .meaning = 一个分组中被模型预测为阳性类别的比例，不论预测对错。

ratio = 与参照组的比值
    .sort = yu can zhao zu de bi zhi
    .meaning = 某分组的比率除以参照组的比率，1 表示相等。入选率的这一比值又称影响比。
    .caution = 比值只显示差异，不说明其成因，也不说明它是否正当。

ratio_of = { $name }比值
    .inline = { $name }比值
    .gloss = 某分组与参照组的{ $name }之比，1 表示相等

prevalence = 阳性占比
    .sort = yang xing zhan bi
    .meaning = 实际场景中阳性类别所占的比例（医学上称患病率）。测试中的这一比例往往高得多。类别越少见，告警中的误报就越多。
    .caution = 置信区间把给定的阳性占比视为精确值。

accuracy = 准确率
    .inline = 准确率
    .sort = zhun que lü
    .gloss =
        { $task ->
            [multilabel] 所有标签都判对的比例
           *[multiclass] 预测正确的比例
        }
    .meaning =
        { $task ->
            [multilabel] 整组标签全部判对的{ $unit }所占的比例。又称完全匹配率。
           *[multiclass] 全部预测中正确预测所占的比例。
        }
    .caution =
        { $task ->
            [multilabel] 错一个标签，整组就算错，因此标签越多，它越低。
           *[multiclass] 即使少见类别被漏报，准确率也可能很高。
        }

majority_accuracy = 多数类准确率
    .inline = 多数类准确率
    .sort = duo shu lei zhun que lü
    .gloss = 总是预测最常见类别时的准确率
    .meaning =
        { $task ->
            [multilabel] 不看输入、总是预测同一组常见标签（即盲猜）所得的结果。
           *[multiclass] 不看输入、总是预测最常见类别（即盲猜）所得的准确率。
        }模型应当超过这个水平。

balanced_accuracy = 平衡准确率
    .inline = 平衡准确率
    .sort = ping heng zhun que lü
    .gloss = 假如各类别同样常见时的准确率
    .meaning = 各类别召回率的平均值，也就是假如各类别同样常见时的准确率。

kappa = Kappa 系数
    .inline = { " " }Kappa 系数
    .sort = kappa xi shu
    .gloss = 超出随机水平的一致程度，0 为随机水平，1 为完美
    .meaning = 即 Cohen’s kappa，衡量准确率超出随机水平的部分占最大可能提升的比例；随机水平指把同一批预测随机打乱后的准确率。0 为随机水平，1 为最佳。
    .caution = 它受类别构成的影响。

mcc = 马修斯相关系数（MCC）
    .inline = 马修斯相关系数
    .sort = ma xiu si xiang guan xi shu
    .gloss = 预测与真实情况的相关程度，0 为随机水平，1 为完美
    .meaning = 预测类别与真实类别的相关系数，取值从 −1 到 1。算式中，A 是随机抽取的两个{ $unit }真实类别不同的概率，B 是预测类别不同的概率。

micro = 微平均
    .sort = wei ping jun
    .meaning = 先把所有类别的计数相加，再做除法。
    .caution =
        { $task ->
            [multilabel] 它由常见标签主导，会掩盖少见标签上的失误。
           *[multiclass] 除非有预测缺失或设有背景类别，否则它等于准确率。
        }

micro_precision = 微平均精确率
    .inline = 微平均精确率
    .gloss =
        所有样本的预测{ $task ->
            [multilabel] 标签
           *[multiclass] 类别
        }中正确的比例

micro_recall = 微平均召回率
    .inline = 微平均召回率
    .gloss =
        所有样本的真实{ $task ->
            [multilabel] 标签
           *[multiclass] 类别
        }中被检出的比例

micro_f1 = 微平均 F1 值
    .inline = 微平均 F1 值
    .gloss =
        兼顾漏报与误报的百分制评分，{ $task ->
            [multilabel] 常见标签比少见标签
           *[multiclass] 常见类别比少见类别
        }权重更大

macro = 宏平均
    .sort = hong ping jun
    .meaning = 各类别的简单平均，少见类别与常见类别权重相同。
    .caution = 极小类别中的几个样本就能使它大幅变动。

macro_precision = 宏平均精确率
    .inline = 宏平均精确率
    .gloss = 预测正确的比例在各类别间的平均值

macro_recall = 宏平均召回率
    .inline = 宏平均召回率
    .gloss = 检出比例在各类别间的平均值

macro_f1 = 宏平均 F1 值
    .inline = 宏平均 F1 值
    .gloss =
        兼顾漏报与误报的百分制评分，{ $task ->
            [multilabel] 少见标签与常见标签
           *[multiclass] 少见类别与常见类别
        }权重相同

weighted = 加权平均
    .sort = jia quan ping jun
    .meaning = 以支持数为权重，对各类别求平均。
    .caution = 大类别会掩盖小类别上的失误。

weighted_precision = 加权精确率
    .inline = 加权精确率
    .gloss = 预测正确的比例按类别大小加权的平均值

weighted_recall = 加权召回率
    .inline = 加权召回率
    .gloss = 检出比例按类别大小加权的平均值

weighted_f1 = 加权 F1 值
    .inline = 加权 F1 值
    .gloss = 按类别大小加权平均的评分，100% 表示既无漏报也无误报

samples = 样本平均
    .sort = yang ben ping jun
    .meaning = 对每个样本的整组标签单独评分，再求平均。
    .caution = 没有标签的样本得 0 分，即使模型正确地未给出任何标签。

samples_precision = 样本平均精确率
    .inline = 样本平均精确率
    .gloss = 每个样本的预测标签中正确标签的平均占比

samples_recall = 样本平均召回率
    .inline = 样本平均召回率
    .gloss = 每个样本的标签中被检出标签的平均占比

samples_f1 = 样本平均 F1 值
    .inline = 样本平均 F1 值
    .gloss = 按样本平均的评分，100% 表示标签既无漏报也无误报

hamming_loss = 汉明损失
    .sort = han ming sun shi
    .gloss = 逐个判断标签有无时判错的比例
    .meaning = 每个样本的每个标签都算一次判断。汉明损失是其中判错的比例，0% 为最佳。
    .caution = 标签很少出现时，一个标签都不预测也能得到好结果。

quadratic_kappa = 二次加权 Kappa 系数
    .inline = 二次加权 Kappa 系数
    .sort = er ci jia quan kappa xi shu
    .gloss = 等级的一致程度，0 为随机水平，1 为完美，大的偏差影响最大
    .meaning = 用于等级的 Kappa 系数，差两级的惩罚是差一级的四倍。0 为随机水平，1 为最佳。
    .caution = 真实等级越分散，它越高。

linear_kappa = 线性加权 Kappa 系数
    .inline = 线性加权 Kappa 系数
    .sort = xian xing jia quan kappa xi shu
    .gloss = 等级的一致程度，0 为随机水平，1 为完美
    .meaning = 用于等级的 Kappa 系数，惩罚与相差的级数成正比。0 为随机水平，1 为最佳。

within_one = 相邻准确率
    .inline = 相邻准确率
    .sort = xiang lin zhun que lü
    .gloss = 判对或只差一级的比例
    .meaning = 被判为正确等级或相邻等级的{ $unit }所占的比例。
    .caution = 等级很少时，总是预测中间等级也能得到好结果。

mean_distance = 平均距离
    .inline = 平均距离
    .sort = ping jun ju li
    .gloss = 预测平均偏离的级数
    .meaning = 预测等级与真实等级平均相差的级数。0 为最佳。
    .caution = 它假定各等级之间的间距相等。

top_k = Top-{ $k } 准确率
    .inline = { " " }Top-{ $k } 准确率
    .gloss = 真实类别位于前 { $k } 个选择之中的比例
    .title = Top-k 准确率
    .sort = top k zhun que lü
    .meaning = 真实类别位于模型前 k 个选择之中的{ $unit }所占的比例。
    .caution = 只有当有人会看第一选择以外的结果时，它才有意义。

confidence_interval = 置信区间（CI）
    .sort = zhi xin qu jian
    .meaning = 测试无法排除的取值范围。若反复换用同样规模的新测试集，这样的区间有 95% 会包含真值。数据增至四倍，区间宽度减半。
    .caution = 它只考虑偶然因素，不考虑标签错误、近似重复或数据变化。

requirement = 要求
    .sort = yao qiu
    .meaning = 事先设定的限值。结果虽然达标，但限值落在其置信区间内时，判为尚无定论。结果无法计算时，判为未通过。
    .caution = “无显著下降”并不证明没有下降。若不能排除下降 5 个百分点（成本或比值则为变差五分之一），即判为尚无定论。

baseline = 基线
    .sort = ji xian
    .meaning = 用来与本模型比较的模型或先前的运行。

paired = 配对、由错转对与由对转错
    .sort = pei dui you cuo zhuan dui yu you dui zhuan cuo
    .meaning = 两个模型预测的是同一批{ $unit }时即为配对，这样能发现小得多的差异。由错转对指只有新模型判对，由对转错指只有基线判对。

points = 百分点
    .sort = bai fen dian
    .meaning = 两个百分数之差：从 80% 到 83% 是 3 个百分点。

significant = 统计显著性
    .sort = tong ji xian zhu xing
    .meaning = 差异超出了仅凭偶然因素通常会产生的程度，即 p 值不超过 0.05。
    .caution = 显著不一定大到有实际意义，“不显著”也不代表相等。

p_value = p 值
    .sort = p zhi
    .meaning = 假如两个模型同样好，仅凭偶然因素出现至少这么大差异的概率。

group = 分组
    .sort = fen zu
    .meaning = 在某一列上取值相同的{ $unit }。分组之间按类别逐一比较，因此某个分组不会因难判的类别较多而吃亏。
    .caution = 差距只指出该查哪里，不说明原因。

segment = 子集
    .sort = zi ji
    .meaning = 在某一列或某两列上取值相同的{ $unit }。搜索会按类别逐一检验每个子集与其余数据的差异，只报告在众多子集中仍然突出的那些。
    .caution = 子集正是因为表现最差才被挑出，所以在新数据上差距预计会小一些。

holm = 多重比较校正
    .sort = duo chong bi jiao jiao zheng
    .meaning = 类别、分组或模型一多，总会有一个碰巧显得不同。Holm 校正和 Bonferroni 校正要求更小的 p 值，使出现任何虚假发现的风险不超过 5%。

tie = 难分高下（并列）
    .sort = nan fen gao xia
    .meaning = 排名中的两个模型若无显著差异，即为并列。一个模型可以分别与另两个模型并列，而后两者之间却不并列。
    .caution = 并列不说明两个模型同样好，更大规模的测试可能分出高下。

reference = 参照运行
    .sort = can zhao yun xing
    .meaning = 一次运行就是本报告记录在案的一个版本。首次通过的运行即为参照运行，直至有人接受另一次运行取而代之。与它比较，可防止缓慢的退步一点点蒙混过关。

threshold = 阈值
    .sort = yu zhi
    .meaning = 得分表示模型倾向于某类别的程度。得分达到阈值，模型就预测为该类别。放宽阈值能检出更多，但误报也更多。

curves = ROC 曲线与精确率-召回率曲线
    .sort = roc qu xian yu jing que lü zhao hui lü qu xian
    .meaning = 每个点对应一个阈值。ROC 曲线以假阳性率为横轴、召回率为纵轴，越靠近左上角越好。精确率-召回率曲线越靠近右上角越好。

roc_auc = ROC AUC 值
    .inline = { " " }ROC AUC 值
    .sort = roc auc zhi
    .gloss = 得分区分各类别的能力，0.5 为随机水平，1 为完美
    .meaning = ROC 曲线下的面积，即阳性样本的得分高于阴性样本的概率。0.5 为随机水平，1 为最佳。
    .caution = 对于少见类别，即使多数告警是误报，它也可能很高。

average_precision = 平均精确率
    .inline = 平均精确率
    .sort = ping jun jing que lü
    .gloss = 综合所有阈值的精确率，1 为完美
    .meaning = 按得分从高到低排列，记下每个阳性样本处的精确率，再求平均。1 为最佳。
    .caution = 若得分是随机的，它约等于该类别在数据中的占比。

log_loss = 对数损失
    .inline = 对数损失
    .sort = dui shu sun shi
    .gloss = 对高置信度错误的惩罚，0 为完美
    .meaning = −ln(p) 的平均值，其中 p 是真实类别的概率。0 为最佳。
    .caution = 少数几个高置信度错误的影响就可能超过其余全部。

brier = Brier 分数
    .inline = { " " }Brier 分数
    .sort = brier fen shu
    .gloss = 概率的平方误差，0 为完美
    .meaning = (概率 − 结果)² 的平均值，其中结果取 1 或 0。类别多于两个时，对各类别求和。0 为最佳。
    .caution = 对于少见类别，始终给出同一个低概率也能得到好结果。

calibration = 校准
    .sort = jiao zhun
    .meaning = 概率是否名副其实：概率为 80% 的预测，应有约 80% 应验。
    .caution = 校准良好的模型，排序能力仍可能很差。

confidence = 置信度与拒判
    .sort = zhi xin du yu ju pan
    .meaning = 置信度是模型自称对某个预测有多大把握。低于截断值时拒判，即把这些样本交给人工处理，通常能使其余预测更准确。

cost =
    { $place ->
        [use] 实际使用中的每{ $per }成本
       *[test] 每{ $per }成本
    }
    .inline = 每{ $per }成本
    .gloss = 错误造成的总成本分摊到每一例的数额
    .title = 成本
    .sort = cheng ben
    .meaning = 每种错误都有给定的单次成本。平均成本是所有错误的成本之和除以{ $unit }的数量。
    .caution = 置信区间把单次成本视为精确值。

operating_point = 工作点
    .sort = gong zuo dian
    .meaning = 以所达到的效果来命名的阈值，如特异度 90% 或得分最高的 100 个。它让各模型在同等条件下比较。
    .caution = 若要在该工作点上运行，请用其他数据选取阈值。

at-recall = 召回率 { $target } 下的{ $name }
    .gloss =
        把阈值设为检出 { $target } 的阳性样本时，{ $base ->
            [recall] 阳性样本被检出的比例
            [specificity] 其他样本未被误报的比例
            [precision] 告警正确的比例
           *[lift] 告警命中率相对于随机水平的倍数
        }

at-specificity = 特异度 { $target } 下的{ $name }
    .gloss =
        把阈值设为使 { $target } 的其他样本不被误报时，{ $base ->
            [recall] 阳性样本被检出的比例
            [specificity] 其他样本未被误报的比例
            [precision] 告警正确的比例
           *[lift] 告警命中率相对于随机水平的倍数
        }

at-flagged = 得分前 { $target } 的{ $name }
    .gloss =
        只标记得分前 { $target } 的样本时，{ $base ->
            [recall] 阳性样本被检出的比例
            [specificity] 其他样本未被误报的比例
            [precision] 告警正确的比例
           *[lift] 告警命中率相对于随机水平的倍数
        }

lift = 提升度
    .inline = 提升度
    .sort = ti sheng du
    .meaning = 被标记样本中的阳性数，是随机抽取同样多样本时的多少倍。1 为随机水平。
    .caution = 只有类别少见时，它才可能很高。

gains = 累积增益
    .sort = lei ji zeng yi
    .meaning = 依次标记得分最高的十分之一、十分之二……所捕获的阳性类别的比例。每十分之一称为一个十分位。

ks = KS 统计量
    .inline = { " " }KS 统计量
    .sort = ks tong ji liang
    .gloss = 两个类别被标记比例的最大差距，0 为随机水平，1 为完美
    .meaning = 即 Kolmogorov–Smirnov 统计量，是所有阈值下召回率超出假阳性率的最大幅度。0 为随机水平，1 为最佳。
    .caution = 它只反映一个阈值，而该阈值可能与实际所用的相差很远。

gini = 基尼系数
    .inline = 基尼系数
    .sort = ji ni xi shu
    .gloss = 得分区分各类别的能力，0 为随机水平，1 为完美
    .meaning = 换算了刻度的 ROC AUC 值：0 为随机水平，1 为最佳。

positive_likelihood_ratio = 阳性似然比
    .inline = 阳性似然比
    .gloss = 预测为阳性后几率变为原来的倍数，越高越好
    .title = 阳性似然比（LR+）
    .sort = yang xing si ran bi
    .meaning = 召回率除以假阳性率。预测为阳性后，属于该类别的几率（odds）要乘以此值。1 表示不提供任何信息，越高越好。
    .caution = 没有假阳性时它为无穷大，此时只有其下限有参考价值。

negative_likelihood_ratio = 阴性似然比
    .inline = 阴性似然比
    .gloss = 预测为阴性后几率变为原来的倍数，越低越好
    .title = 阴性似然比（LR−）
    .sort = yin xing si ran bi
    .meaning = 假阴性率除以特异度。预测为阴性后，属于该类别的几率（odds）要乘以此值。1 表示不提供任何信息，0 为最佳。

calibration_slope = 校准斜率
    .inline = 校准斜率
    .sort = jiao zhun xie lü
    .gloss = 检查概率是过于极端（小于 1）还是过于保守（大于 1）的指标
    .meaning = 以模型给出的对数几率为自变量，对结果做逻辑回归所得的斜率。1 为最佳，小于 1 说明概率过于极端。
    .sum = 模型给出的几率每翻一倍，真实几率就乘以 2 的 { DECIMAL($slope) } 次方，即变为 { DECIMAL($factor) } 倍。

calibration_intercept = 校准截距
    .inline = 校准截距
    .sort = jiao zhun jie ju
    .gloss = 检查概率是偏高（小于 0）还是偏低（大于 0）的指标
    .meaning = 斜率固定为 1 时，为得到观测到的例数而须在模型的对数几率上加的量。0 为最佳。
    .sum = 真实几率是模型所给几率乘以 e 的 { DECIMAL($intercept) } 次方，即其 { DECIMAL($factor) } 倍。

observed_to_expected = 观测数 ÷ 期望数
    .inline = 观测数 ÷ 期望数
    .sort = guan ce shu qi wang shu
    .gloss = 阳性样本数与按概率预计的数量之比，1 为理想值
    .meaning = 阳性样本数除以概率之和。小于 1 说明模型高估了风险。

net_benefit = 净获益与决策曲线
    .sort = jing huo yi yu jue ce qu xian
    .meaning = 真阳性数减去加权后的假阳性数，再除以全部{ $unit }的数量。风险达到 20% 就采取行动的人，愿意用四次误报换一次检出，因此每次误报按四分之一计。
    .caution = 它假定概率可以直接采信。
