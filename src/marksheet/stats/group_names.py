"""What a group of a slice is called."""


class UnnamedGroup(str):
    """Stands for the value of a group that has enough examples for a result of its own, but too few people to name."""


GroupValue = str | None  # None is the groups with too few examples, taken together
