# For the cluster's default ingress class. A controller passes over another's annotations.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: kermesse
  annotations:
    # A socket stays open for hours, and an export is streamed.
    haproxy.org/timeout-tunnel: 1h
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.org/websocket-services: gateway
    nginx.org/proxy-read-timeout: 3600s
    nginx.org/proxy-buffering: "false"
    # The gateway has its own limit for each route, and words its refusal.
    nginx.ingress.kubernetes.io/proxy-body-size: 32m
    nginx.org/client-max-body-size: 32m
spec:
  rules:
    - host: kermesse.localhost
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: gateway, port: {name: http}}
