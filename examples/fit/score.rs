//! How near some estimates are to the times. Each pair is an estimate and a time.

/// Spearman's. It is NaN if either side is all one value.
pub fn rank_correlation(pairs: &[(f64, f64)]) -> f64 {
    let (estimates, times): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let (a, b) = (centred_ranks(&estimates), centred_ranks(&times));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Ties share their mean rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank =
        |value: &f64| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| (rank(value) as f64 - values.len() as f64) / 2.0).collect()
}

/// The error that a share of the estimates are within, as a part of the time.
pub fn error(pairs: &[(f64, f64)], share: f64) -> f64 {
    let mut errors = Vec::from_iter(pairs.iter().map(|(estimate, time)| (estimate / time - 1.0).abs()));
    errors.sort_by(f64::total_cmp);
    errors[((errors.len() - 1) as f64 * share).round() as usize]
}
