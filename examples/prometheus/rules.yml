# Figures for the whole fleet. Percentiles cannot be averaged: add the buckets up first.
groups:
  - name: benchseg
    rules:
      - record: label:benchseg_request_duration_seconds:p50
        expr: histogram_quantile(0.5, sum by (label, le) (rate(benchseg_request_duration_seconds_bucket[5m])))
      - record: label:benchseg_request_duration_seconds:p99
        expr: histogram_quantile(0.99, sum by (label, le) (rate(benchseg_request_duration_seconds_bucket[5m])))
      - record: label:benchseg_request_peak_memory_bytes:p99
        expr: histogram_quantile(0.99, sum by (label, le) (rate(benchseg_request_peak_memory_bytes_bucket[5m])))
      - record: label:benchseg_request_cpu:cores
        expr: sum by (label) (rate(benchseg_request_cpu_seconds_sum[5m]))
      - record: label:benchseg_requests_failed:ratio
        expr: sum by (label) (rate(benchseg_requests_failed_total[5m])) / sum by (label) (rate(benchseg_requests_total[5m]))
