# Two pods or more of each, on managed servers. Change what is marked EDIT, here and in
# network.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kermesse

resources:
  - ../base

images:
  # EDIT: where you pushed the image. Give each build a tag of its own.
  - {name: kermesse, newName: example.com/kermesse, newTag: 0.1.0}

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # EDIT: the networks of the ingress controller's pods, and of any proxy before it.
      - KERMESSE_TRUSTED_PROXIES=["10.0.0.0/8"]
      # For traces:
      # - KERMESSE_OTLP_ENDPOINT=http://collector.monitoring:4317

# The workers' replicas belong to their autoscalers, below.
replicas:
  - {name: gateway, count: 3}
  - {name: social, count: 2}
  - {name: ledger, count: 2}
  - {name: matchmaking, count: 2}
  - {name: cards, count: 2}
  - {name: battle, count: 2}
  - {name: campaign, count: 2}

patches:
  - path: network.yaml
  # EDIT: your host name, twice.
  - target: {kind: Ingress}
    patch: |
      - {op: replace, path: /spec/rules/0/host, value: play.example.com}
      - {op: add, path: /spec/tls, value: [{hosts: [play.example.com], secretName: kermesse-tls}]}
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 2}
      - {op: replace, path: /spec/maxReplicas, value: 16}
  - target: {kind: Deployment}
    patch: |
      - op: add
        path: /spec/template/spec/topologySpreadConstraints/-
        value:
          topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: kermesse}
          matchLabelKeys: [pod-template-hash]
