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
      # In lax mode the longer match wins, so denying popline/ leaves only what a rule allows. $ ends an exact path.
      rules:
        room:
          list-mode: lax
          files: ["**/room/*.go", "!$test"]
          allow: [popline/internal/text/]
          deny:
            - {pkg: popline/, desc: cmd/server hands in the games and the bots and the journal}
            - {pkg: net, desc: a room knows no socket}
            - {pkg: database, desc: a room knows no database}
            - {pkg: github.com/nats-io, desc: a room knows no cluster}
        games:
          list-mode: lax
          files: ["**/room/*/**.go", "!$test"]
          allow: [popline/room, popline/internal/bingo/, popline/internal/puyo/, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: a game only returns events}
            - {pkg: popline/internal/bingo/api, desc: a game knows no network}
            - {pkg: popline/internal/puyo/api, desc: a game knows no network}
            - {pkg: net/http, desc: a game knows no network}
            - {pkg: net$, desc: a game knows no network}
            - {pkg: log, desc: a game does not log}
            - {pkg: go.uber.org/zap, desc: a game does not log}
        bots:
          list-mode: lax
          files: ["**/ai/**", "!$test"]
          allow: [popline/room, popline/internal/bingo/, popline/internal/puyo/, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: a bot knows only games}
        game-helpers:
          list-mode: lax
          files: ["**/internal/bingo/**", "**/internal/puyo/**", "!**/api/**", "!$test"]
          allow: [popline/room, popline/internal/bingo/, popline/internal/puyo/, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: only a game's api package faces the network}
        game-api:
          list-mode: lax
          files: ["**/internal/bingo/api/**", "**/internal/puyo/api/**", "!$test"]
          allow: [popline/ai, popline/room, popline/internal/bingo/, popline/internal/puyo/, popline/internal/text/, popline/internal/edge/httpx, popline/internal/edge/limit, popline/internal/journal$]
          deny:
            - {pkg: popline/, desc: a game's routes use only httpx and limit and the documents of the server}
        bingo:
          files: ["**/bingo/**", "!$test"]
          deny:
            - {pkg: popline/room/puyo, desc: games do not import each other}
            - {pkg: popline/internal/puyo, desc: games do not import each other}
        puyo:
          files: ["**/puyo/**", "!$test"]
          deny:
            - {pkg: popline/room/bingo, desc: games do not import each other}
            - {pkg: popline/internal/bingo, desc: games do not import each other}
        puyo-games:
          files: ["**/room/puyo/**", "!$test"]
          deny:
            - {pkg: popline/room/puyo/lab, desc: the puyo games share only the engine}
            - {pkg: popline/room/puyo/versus, desc: the puyo games share only the engine}
        edge:
          list-mode: lax
          files: ["**/internal/edge/*.go", "!$test"]
          allow: [popline/room$, popline/internal/edge/, popline/internal/matchmaking, popline/internal/profile, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: cmd/server hands in the games and the storage}
        edge-parts:
          list-mode: lax
          files: ["**/internal/edge/*/**.go", "!$test"]
          allow: [popline/room$, popline/internal/edge/httpx, popline/internal/edge/limit, popline/internal/journal$, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: package edge assembles its parts and they know no game}
        services:
          list-mode: lax
          files: ["**/internal/cluster/**", "**/internal/matchmaking/**", "**/internal/profile/**", "!$test"]
          allow: [popline/room$, popline/internal/journal$, popline/internal/text/]
          deny:
            - {pkg: popline/, desc: a service knows no game and no edge}
            - {pkg: net/http, desc: routes belong to the edge}
        journal:
          list-mode: lax
          files: ["**/internal/journal/**", "!**/journaltest/**", "!$test"]
          allow: [popline/room$, popline/internal/journal]
          deny:
            - {pkg: popline/, desc: a journal knows only the contracts of room}
        text:
          list-mode: lax
          files: ["**/internal/text/**", "!$test"]
          allow: [popline/internal/text/]
          deny:
            - {pkg: popline/, desc: text knows nothing of the server}
        test-tools:
          list-mode: lax
          files: ["**/internal/roomtest/**", "**/internal/e2e/**", "!$test"]
          allow: [popline/room$, popline/internal/journal$, popline/internal/roomtest, popline/internal/e2e/]
          deny:
            - {pkg: popline/, desc: each test brings its own game}
        commands:
          files: ["**/cmd/**", "!$test"]
          deny:
            - {pkg: popline/internal/roomtest, desc: only tests use it}
            - {pkg: popline/internal/e2e, desc: only tests use it}
            - {pkg: popline/internal/journal/journaltest, desc: only tests use it}
        sockets:
          files: ["!**/internal/edge/ws/**", "!**/internal/e2e/**", "!**/bench/**", "!**/docs/**", "!$test"]
          deny:
            - {pkg: github.com/gorilla/websocket, desc: only edge/ws speaks WebSocket}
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
