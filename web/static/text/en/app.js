export const app = {
  "app.name": "Popline",
  "app.title": "{title} · Popline",
  "app.your_turn": "● Your turn! {title}",
  "app.home": "Popline home",
  "app.theme": "Switch between light and dark",
  "app.language": "Language",
  "app.mute": "Mute sound",
  "app.loading": "Loading…",
  "dialog.close": "Close",
  "dialog.save": "Save",
  "notice.home": "Back to home",
  "list.others": "{count} others",

  "help.title": "How to play: {game}",
  "help.bingo": `Take turns to call a number from your own card. Every call is marked on every card.
A full row, column or diagonal is a line. The first to five lines wins, unless the host has changed the rules.
Click or tap a number, or use the arrow keys and Enter.`,
  "help.puyo": `Four or more puyos of a kind that touch pop. Those above fall, and if they pop too, that is a chain.
Paint a field, paste one or pick an example, then press “Pop!” Everyone in the room shares the field.
New to chains? The puzzles teach them step by step.`,
  "help.versus": `Steer the falling pairs. Four or more puyos of a kind that touch pop.
Pops that follow one another are a chain. The longer it is, the more nuisance falls on your rival. Your own chains cancel theirs.
Whoever fills the × loses the round.
← → move, ↓ drops, Z and X turn. Touch and gamepads work too.`,

  "home.headline": "Call a line. Pop a chain. Bring friends.",
  "home.quick": "Quick match with a stranger",
  "home.create": "Create a room",
  "home.code": "Room code or invite link",
  "home.join": "Join",
  "home.bad_code": "A room code has six letters and digits, like K7QM2X.",
  "home.rooms": "Public rooms",
  "home.no_rooms": "None right now. Create a room and list it here.",
  "home.locked": "password",
  "home.play": "Play",
  "home.return": "Back to the room",
  "home.matches": "Your recent matches",
  "home.no_matches": "Play a match and its replay appears here.",
  "outcome.won": "{game}: you won",
  "outcome.played": "{game}: you played",
  "outcome.watched": "{game}: you watched",
  "phase.lobby": "Waiting to start",
  "phase.playing": "In play",
  "phase.finished": "Between matches",

  "status.reconnecting": "Reconnecting… If this goes on, check your network.",
  "status.down": "The server cannot save just now, so play has to wait. Keep this page open.",
  "status.unavailable": "The server is busy or cannot save just now. Trying again…",
  "status.blocked":
    "The server answers, but a proxy in between does not pass WebSockets. Ask whoever runs it to forward the Upgrade, Connection and Host headers.",

  "error.offline": "The server cannot be reached. Check your connection and try again.",
  "error.too_long": "That text is far too long.",
  "error.bad_message": "The server did not accept that.",
  "error.no_room": "There is no room with this code. Check the code, or start a new room.",
  "error.no_match": "There is no replay here. A match gets one when it is over.",
  "error.bad_password": "This room needs its password.",
  "error.room_full": "Every seat is taken, but anyone can watch.",
  "error.not_host": "Only the host can do that.",
  "error.not_player": "Take a seat to do that.",
  "error.bad_state": "That cannot be done right now.",
  "error.rate_limited": "Too fast. Wait a moment and try again.",
  "error.unavailable": "The server cannot do that just now. Try again soon.",

  "reason.password_needed": "This room has a password.",
  "reason.password_wrong": "That is not the password. Try again.",
  "reason.chat_too_long": "A chat line holds at most {max} characters.",
  "reason.too_few_players": "A match needs two or more players or bots.",
  "reason.server_full": "This server is full and takes no new rooms for now.",
  "reason.storage_full": "This server's storage is full, so it starts no new matches.",
  "reason.new_rooms": "Too many new rooms from your network. Wait a minute.",
  "reason.wrong_guesses": "Too many wrong room codes or passwords from your network. Wait a minute.",
  "reason.address_connections": "Too many connections from your network. Close some tabs.",
  "reason.max_connections": "This server is full. Try again soon.",
  "reason.option_range": "The setting “{option}” must be from {min} to {max}.",
};
