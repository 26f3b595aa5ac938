apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: npuemu
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: npuemu }
  minReplicas: 2
  maxReplicas: 8 # all that haproxy.cfg lists
  # Not memory: a replica keeps the pages that its device has touched.
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
  behavior:
    # Scaling down ends the sessions that outlast a replica's grace period, so it is slow.
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies:
        - { type: Pods, value: 1, periodSeconds: 600 }
