# It has no role: nothing here talks to Kubernetes. Give it your imagePullSecrets.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kermesse
automountServiceAccountToken: false
