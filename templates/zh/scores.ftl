covers = 本节涵盖 { $total } 个{ $unit }中有得分的 { $n } 个。

curves-heading-two = { $label }样本排在另一类样本之前的概率为 { PERCENT($auc) }
curves-heading-even = 得分对各类别的区分能力相同
curves-heading-many = 得分对{ $label }的区分能力最弱
curves-guide = [ROC 曲线与精确率-召回率曲线](curves)显示每个[阈值](threshold)的效果。虚线代表随机水平，曲线高出它越多越好。
    .undrawn = { "" }
curves-key-two = 圆环是当前阈值。
    .undrawn = { "" }
curves-key-points = 实心点是下文的各[工作点](operating_point)。
    .undrawn = { "" }
curves-key-all = 粗线是{ $label }对其余类别的曲线，浅色线是其他各类别的曲线。
    .undrawn = { "" }
curves-key-weakest = 粗线是{ $label }对其余类别的曲线，浅色线是 ROC AUC 值次低的几个类别的曲线。
    .undrawn = { "" }
roc-description = ROC 曲线
roc-y = ROC 曲线：召回率
roc-x = [假阳性率](error_rates)
precision_recall-description = 精确率-召回率曲线
precision_recall-y = 精确率-召回率曲线：精确率
precision_recall-x = 召回率

metrics = 基于得分的指标
note-means = ROC AUC 值和平均精确率均按各类别对其余类别分别计算，再取平均。
note-tiny_classes = 此处的平均精确率没有置信区间，因为它在不足 10 个样本的类别中有偏。
note-softmax = 得分超出 0 到 1 的范围，因此被视为 logit，经 softmax 变换后排序。由于配置中未声明这一点，不提供对数损失、Brier 分数和[校准](calibration)结果。
note-unscaled-one = 得分超出 0 到 1 的范围，因此不是概率。只评估其排序。
note-unscaled-many = 得分之和不为 1，因此不是概率。只评估其排序。
note-unscaled-low = 低分代表{ $label }，因此阈值是判为该类别的最高得分。只评估排序。

calibration-heading-too_few = { $unit }太少，无法判断校准情况
calibration-heading-not_clearly_off = 概率未见[显著](significant)的校准误差
calibration-heading-too_high = 概率偏高
calibration-heading-too_low = 概率偏低
calibration-heading-some_too_high = 部分概率偏高
calibration-heading-some_too_low = 部分概率偏低
calibration-heading-both = 概率有的偏高，有的偏低
calibration-guide = [校准](calibration)良好时，概率可以直接采信，各点落在虚线上。
    .undrawn = [校准](calibration)良好时，预测概率等于观测频率。
calibration-example-positive = 在概率约为 { PERCENT($stated) } 的 { $n } 个{ $unit }中，有 { PERCENT($observed) } 属于{ $label }。
calibration-example-top_answer = 在概率约为 { PERCENT($stated) } 的 { $n } 个预测中，有 { PERCENT($observed) } 是正确的。
calibration-possible_error = 不能排除某个分箱的误差高达 { $size }。
calibration-description = 校准图，具体数值见表
calibration-stated = 预测概率
calibration-observed = 观测频率
calibration-count = 数量

thresholds-heading = 其他阈值的效果
thresholds-guide =
    每行显示把得分{ $side ->
        [low] 不高于
       *[high] 不低于
    }该阈值的样本都预测为{ $label }时的结果。
thresholds-threshold = [阈值](threshold)
thresholds-cost = [成本](cost)
thresholds-cost-in_use = 实际使用中每 { $n } 例的[成本](cost)
threshold-as_predicted = 按现有预测
threshold-flag_nothing = 从不判阳性
threshold-current = { $name }（当前）
threshold-cheapest = { $name }（成本最低）
threshold-both = { $name }（当前，成本最低）

labels-heading = 各标签的阈值
labels-guide = 最佳[阈值](threshold)是本次测试中使 [F1 值](f1)最高的阈值。在新数据上的效果预计会差一些，少见标签尤其如此。
labels-part = 这里列出获益最大的 { $n } 个标签，全部标签见 JSON 报告。
labels-now = 当前阈值
labels-f1_now = 当前 F1 值
labels-best = 最佳阈值
labels-f1_best = 对应 F1 值
