# goreleaser release --snapshot --clean
version: 2
project_name: popline
dist: .dist

builds:
  - &server
    id: linux-amd64
    main: ./cmd/server
    binary: popline
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64_v1]
  - <<: *server
    id: others
    targets: [linux_arm64, darwin_amd64_v1, darwin_arm64, windows_amd64_v1, windows_arm64]
    skip: '{{ isEnvSet "POPLINE_LINUX_ONLY" }}'

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, docs/*.md, docs/screenshots/*, docs/deploy/*, docs/examples/bingobot/main.go]

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Version }}-{{ .ShortCommit }}"
