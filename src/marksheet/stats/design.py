"""How the rows were drawn. Every range and test comes from here, so nothing else assumes how."""

from marksheet.stats import differences, ranges, significance


class IndependentRows:
    """Each row is drawn at random from real use. Another design subclasses this, and replaces its methods."""

    proportion = staticmethod(ranges.proportion)
    overall = staticmethod(ranges.overall)
    per_class = staticmethod(ranges.per_class)
    of_scores = staticmethod(ranges.of_scores)

    paired_overall = staticmethod(differences.paired_overall)
    paired_per_class = staticmethod(differences.paired_per_class)
    unpaired_overall = staticmethod(differences.unpaired_overall)
    unpaired_per_class = staticmethod(differences.unpaired_per_class)

    within_strata = staticmethod(differences.within_strata)
    at_their_mix = staticmethod(differences.at_their_mix)
    one_share = staticmethod(differences.one_share)
    two_aucs = staticmethod(differences.two_aucs)

    paired_shares_differ = staticmethod(significance.is_uneven)
    p_value_of_two_shares = staticmethod(significance.fisher)
    p_value_of_same_mix = staticmethod(significance.same_mix)
    p_value_of_stated_chances = staticmethod(significance.as_stated)


Design = IndependentRows
INDEPENDENT = IndependentRows()
