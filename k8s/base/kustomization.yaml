# Everything but the Secret, the three servers and the host name. Apply an overlay, not this.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kermesse

labels:
  - pairs: {app.kubernetes.io/part-of: kermesse}

resources:
  - namespace.yaml
  - account.yaml
  - migrate.yaml
  - ingress.yaml
  - network.yaml
  - processes/gateway.yaml
  - processes/social.yaml
  - processes/ledger.yaml
  - processes/matchmaking.yaml
  - processes/cards.yaml
  - processes/cards-worker.yaml
  - processes/battle.yaml
  - processes/battle-worker.yaml
  - processes/simulation-worker.yaml
  - processes/campaign.yaml
  - processes/campaign-worker.yaml

# Its name follows its content, so a changed setting rolls the pods.
configMapGenerator:
  - name: settings
    envs: [settings.env]

patches:
  - path: common/pod.yaml
    target: {kind: Deployment|Job}
  - path: common/process.yaml
    target: {kind: Deployment}
  - path: common/service.yaml
    target: {kind: Deployment, labelSelector: kermesse/kind=service}
  - path: common/scaling.yaml
    target: {kind: HorizontalPodAutoscaler}
