# The rules and the dashboards as ConfigMaps: kubectl apply -k monitoring -n YOUR_MONITORING
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
generatorOptions:
  disableNameSuffixHash: true
configMapGenerator:
  - name: kermesse-rules
    files:
      - kermesse_monitoring/records.yml
      - kermesse_monitoring/alerts.yml
  - name: kermesse-dashboards
    options:
      labels:
        grafana_dashboard: "1"
    files:
      - dashboards/overview.json
      - dashboards/games.json
      - dashboards/workers.json
      - dashboards/money.json
