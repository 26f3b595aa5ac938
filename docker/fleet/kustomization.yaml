# Three replicas behind two proxies. Write tenants.toml beside this file, then: kubectl apply -k docker/fleet
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: npuemu

resources:
  - namespace.yaml
  - replicas.yaml
  - proxy.yaml

images:
  - name: npuemu
    newName: npuemu # where you pushed the image
    newTag: 0.1.0

# Their names carry a hash of their files, so a change to either rolls out.
secretGenerator:
  - name: npuemu-tenants
    files: [tenants.toml]
configMapGenerator:
  - name: npuemu-proxy
    files: [haproxy.cfg]
