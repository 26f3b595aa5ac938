"""Measurements, as ratios within one run. The tests hold none."""
