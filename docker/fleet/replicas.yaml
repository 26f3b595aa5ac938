# A StatefulSet, since the proxy finds a session's replica by its name.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: npuemu
spec:
  replicas: 3 # at most the eight that haproxy.cfg lists
  serviceName: npuemu-replicas
  podManagementPolicy: Parallel # for scaling; a rollout still takes one at a time
  minReadySeconds: 40 # until the proxies have its new address, past the cluster's DNS cache
  selector:
    matchLabels: { app.kubernetes.io/name: npuemu }
  template:
    metadata:
      labels: { app.kubernetes.io/name: npuemu }
    spec:
      terminationGracePeriodSeconds: 310 # more than the notice and the grace period together
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: npuemu
          image: npuemu
          env:
            - name: NPUEMU_REPLICA
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - { name: NPUEMU_TENANTS, value: /etc/npuemu/tenants.toml }
            - { name: NPUEMU_AGENT_LISTEN, value: "0.0.0.0:50053" }
            - { name: NPUEMU_NOTICE_SECONDS, value: "3" }
            - { name: NPUEMU_GRACE_SECONDS, value: "300" }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: health, containerPort: 50052 }
            - { name: agent, containerPort: 50053 }
          startupProbe:
            grpc: { port: 50052, service: liveness }
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            grpc: { port: 50052, service: liveness }
            timeoutSeconds: 5
          readinessProbe:
            grpc: { port: 50052 }
            periodSeconds: 5
            timeoutSeconds: 5
          # The device's size and the worker count follow these limits.
          resources:
            requests: { cpu: "1", memory: 4Gi }
            limits: { cpu: "2", memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tenants, mountPath: /etc/npuemu, readOnly: true }
      volumes:
        - name: tenants
          secret: { secretName: npuemu-tenants }
---
apiVersion: v1
kind: Service
metadata:
  name: npuemu-replicas
spec:
  clusterIP: None
  publishNotReadyAddresses: true # a draining replica must keep its name
  selector: { app.kubernetes.io/name: npuemu }
  ports:
    - { name: grpc, port: 50051 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: npuemu
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: npuemu }
