"""Intervals and tests for rows that come in clusters, or have weights. A weighted row is a cluster of one."""
