# One pod of each, with a PostgreSQL, a NATS and a Redis of its own. Nothing is backed up.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: kermesse

resources:
  - ../base
  - ../setup
  - postgres.yaml
  - nats.yaml
  - redis.yaml
  - network.yaml

images:
  # EDIT, unless you load the image into the nodes under this name.
  - {name: kermesse, newName: localhost/kermesse, newTag: trial}
