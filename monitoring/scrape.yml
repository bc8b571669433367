# For a Prometheus in the cluster: add this to its `scrape_configs`.
- job_name: kermesse
  scrape_interval: 15s
  kubernetes_sd_configs:
    - role: pod
      selectors:
        - role: pod
          label: app.kubernetes.io/name=kermesse
  relabel_configs:
    - source_labels: [__meta_kubernetes_pod_container_port_name]
      regex: inner
      action: keep
    # An evicted pod stays listed, and would look like one that cannot start.
    - source_labels: [__meta_kubernetes_pod_phase]
      regex: Succeeded|Failed
      action: drop
    - source_labels: [__meta_kubernetes_namespace]
      target_label: namespace
    - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
      target_label: component
    - source_labels: [__meta_kubernetes_pod_name]
      target_label: instance
