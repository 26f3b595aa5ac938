apiVersion: apps/v1
kind: Deployment
metadata:
  name: npuemu-proxy
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: npuemu-proxy }
  template:
    metadata:
      labels: { app.kubernetes.io/name: npuemu-proxy }
    spec:
      terminationGracePeriodSeconds: 310
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: haproxy
          image: haproxy:2.6
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
            - { name: PROXY_DOMAIN, value: .npuemu-replicas.$(NAMESPACE).svc.cluster.local }
          ports:
            - { name: grpc, containerPort: 50051 }
          livenessProbe:
            tcpSocket: { port: grpc }
          readinessProbe:
            tcpSocket: { port: grpc } # a gRPC probe would fail once it serves TLS
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] } # until the Service has stopped sending it clients
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /usr/local/etc/haproxy, readOnly: true }
      volumes:
        - name: config
          configMap: { name: npuemu-proxy }
---
apiVersion: v1
kind: Service
metadata:
  name: npuemu
spec:
  selector: { app.kubernetes.io/name: npuemu-proxy }
  ports:
    - { name: grpc, port: 50051 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: npuemu-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: npuemu-proxy }
