version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [colour]
    depguard:
      rules:
        room:
          files: ["**/room/*.go", "!$test"]
          deny:
            - {pkg: popline/room/, desc: cmd/server hands the games in}
            - {pkg: popline/ai, desc: cmd/server hands the bots in}
            - {pkg: popline/internal/journal, desc: cmd/server hands the journal in}
            - {pkg: popline/internal/gateway, desc: a room knows no socket}
            - {pkg: net, desc: a room knows no socket}
            - {pkg: database, desc: a room knows no database}
        games:
          files: ["**/room/*/**.go", "!$test"]
          deny:
            - {pkg: popline/ai, desc: no game imports a bot}
            - {pkg: popline/internal/journal, desc: a game only returns events}
            - {pkg: popline/internal/gateway, desc: a game knows no network}
            - {pkg: net/http, desc: a game knows no network}
            - {pkg: net$, desc: a game knows no network}
            - {pkg: log, desc: a game does not log}
            - {pkg: go.uber.org/zap, desc: a game does not log}
        sockets:
          files: ["!**/internal/gateway/**", "!**/internal/e2e/**", "!**/bench/**", "!**/docs/**", "!$test"]
          deny:
            - {pkg: github.com/gorilla/websocket, desc: only the gateway speaks WebSocket}
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: a game takes the time from its input
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^room/[^/]+/
      - linters: [forbidigo]
        path: _test\.go$

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true

formatters:
  enable: [gofmt]
