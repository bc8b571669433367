# Values for prometheus-adapter's Helm chart. They give the workers' autoscalers their metric.
rules:
  external:
    - seriesQuery: 'worker:kermesse_job_age_seconds:max{namespace!=""}'
      resources:
        overrides:
          namespace: {resource: namespace}
      name:
        matches: ^worker:(.*):max$
        as: $1
      metricsQuery: max by (worker) (<<.Series>>{<<.LabelMatchers>>})
