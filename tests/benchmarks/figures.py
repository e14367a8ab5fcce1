def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share / 100))]


def spread(values, *shares):
    return ", ".join(f"p{share} {percentile(values, share):.0f}" for share in shares) + f", max {max(values):.0f} ms"
