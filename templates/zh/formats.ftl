alternative = { $heading }。{ $figures }
alternative-row = { $name }：{ $cells }。
alternative-cell = { $heading } { $value }
alternative-gauge = 标尺上的结果与限值（{ $limit }）

sheet-summary = 摘要
sheet-key_figures = 关键指标
fact = { $name }：{ $value }
tables = 表格
tables-guide = 每张表格各占一个工作表。单元格显示舍入后的数字，但保存的是精确值。

column-low = { $heading }：95% CI 下限
column-high = { $heading }：95% CI 上限
column-whole = 总数
column-notes = 备注
column-count = 数量

card-title = 评估
