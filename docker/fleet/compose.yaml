# Three replicas behind HAProxy. Write tenants.toml beside this file, then: docker compose up --build
name: npuemu

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  restart: unless-stopped
  stop_grace_period: 65s

x-replica: &replica
  <<: *hardened
  image: npuemu
  pull_policy: never
  secrets: [tenants.toml]
  environment:
    NPUEMU_TENANTS: /run/secrets/tenants.toml
    NPUEMU_AGENT_LISTEN: 0.0.0.0:50053
    NPUEMU_NOTICE_SECONDS: 3
    NPUEMU_GRACE_SECONDS: 60
  deploy:
    resources:
      limits: { cpus: "2", memory: 2g }

services:
  npuemu-0:
    <<: *replica
    command: [serve, --replica=npuemu-0]
    build: { context: ../.., dockerfile: docker/Dockerfile }
  npuemu-1:
    <<: *replica
    command: [serve, --replica=npuemu-1]
  npuemu-2:
    <<: *replica
    command: [serve, --replica=npuemu-2]
  proxy:
    <<: *hardened
    image: haproxy:2.6
    ports: ["127.0.0.1:50051:50051"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on: [npuemu-0, npuemu-1, npuemu-2]

secrets:
  tenants.toml:
    file: tenants.toml
