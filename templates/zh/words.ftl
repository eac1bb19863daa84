### Simplified Chinese. These messages are model-translated from English.
### A line break inside a message becomes a space, so each sentence or variant stays on one line.
### $unit, $label, $baseline, $group and $metric take no space around them. For $metric, see glossary.ftl.

quoted = “{ $name }”
gap = { "" }
attributed = { NAME($name) }：{ $text }
examples = 样本
case = 例
predictions = 预测
weighted = [加权](weight){ $unit }
# The form "counted" follows a number, and starts with the measure word.
clusters =
    { $form ->
        [counted] 个簇
       *[other] 簇
    }
clusters-named =
    { $form ->
        [counted] { $noun ->
            [patient] 名
            [subject] 名
            [participant] 名
            [speaker] 名
            [user] 名
            [customer] 名
            [author] 名
            [student] 名
            [conversation] 段
            [document] 份
            [recording] 段
            [slide] 张
           *[other] 个
        }
       *[other] { "" }
    }{ $noun ->
        [patient] 患者
        [subject] 受试者
        [participant] 参与者
        [person] 人
        [speaker] 说话人
        [user] 用户
        [customer] 顾客
        [client] 客户
        [author] 作者
        [student] 学生
        [household] 家庭
        [conversation] 对话
        [session] 会话
        [document] 文档
        [video] 视频
        [recording] 录音
        [slide] 切片
        [cluster] 簇
       *[other] { $noun }
    }
numbered_class = { NAME($name) }类
reference_run = [参照运行](reference)（{ $date }）
last_run = 上次运行（{ $date }）
baseline = [基线](baseline)
named_baseline = { baseline }{ NAME($name) }
others = 另外 { $n } 个
logo = 标志
back = 返回原处

group = “{ $column }”为{ NAME($value) }的分组
group-empty = “{ $column }”为空的分组
group-pooled = 按“{ $column }”划分的最小几个分组
group-name-empty = （空）
group-name-pooled = （最小的几组）
group-name-unnamed = （匿名 { $n }）
group-sized = { $name }（{ $n }）
metric_for = { $label }的{ $metric }
class_in_group = { $group }中的{ $label }

measure-whole-overall = { $Metric }
measure-whole-group = { $group }中的{ $metric }
measure-whole-every_group = 各“{ $column }”分组的{ $metric }
measure-class-overall = { $label }的{ $metric }
measure-class-group = { $group }中{ $label }的{ $metric }
measure-class-every_group = 各“{ $column }”分组中{ $label }的{ $metric }
measure-every_class-overall = 每个类别的{ $metric }
measure-every_class-every_group = 各“{ $column }”分组中每个类别的{ $metric }
measure-in_use = [阳性占比](prevalence)为 { $prevalence } 时{ $measure }
gloss = { $Metric }是{ $gloss }。

points = { $size } 个[百分点](points)
of = { $part } / { $whole }
interval = { $low }～{ $high }
interval-short = { $low }～{ $high }
interval-labelled = [95% CI](confidence_interval) { $low }～{ $high }
interval-heading = [95% CI](confidence_interval)
with_interval = { $value }（[95% CI](confidence_interval) { $low }～{ $high }）
with_range = { $value }（[95% CI](confidence_interval) { $low }～{ $high }）
unit-before = { $sign }{ $unit }{ $amount }
unit-after = { $amount } { $unit }

metric = 指标
result = 结果
class = 类别
label = 标签
model = 模型
group-heading = [分组](group)
before = 基线
now = 新模型
change = [变化](points)
conclusion = [结论](significant)
actual = 真实
predicted = 预测
no_prediction = 无预测
tp = [真阳性](tp)
fp = [假阳性](fp)
fn = [假阴性](fn)
tn = [真阴性](tn)
