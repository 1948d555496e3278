export const messages = {
  "practice.pairs": "놓을 뿌요: {names}",
  "lesson_name.stairs": "계단",
  "lesson_name.sandwich": "끼워넣기",
  "lesson_name.gtr": "GTR",
  "lesson_name.tail": "연쇄 꼬리",
  "lesson_step.stairs_first":
    "계단 쌓기는 같은 색 3개를 세로로 세우고, 네 번째를 앞 열 위에 올려 두는 방법입니다. 작은 뿌요를 따라 빨강 위에 초록을 올린 뒤, 왼쪽에서 빨강을 터뜨리세요.",
  "lesson_step.stairs_longer":
    "열이 하나 늘 때마다 연쇄도 하나 늘어납니다. 초록 위에 파랑이 기다리고 있으니, 옆에 파랑 3개를 세우고 발화하세요. 이것이 3-1 계단입니다.",
  "lesson_step.stairs_two_two":
    "늘 3-1에 맞는 뿌요가 오지는 않습니다. 2-2 계단은 아래에 2개, 위에 2개를 둡니다. 빨강 위에 초록 2개, 아래쪽 초록 위에 파랑 2개, 그 오른쪽에 파랑 2개를 놓으세요.",
  "lesson_step.stairs_alone":
    "이번에는 혼자서, 빈 필드에 빨강, 초록, 파랑, 노랑 순서로 계단 4연쇄를 쌓아 보세요. 발화할 수 있게 빨강 옆 한 열은 비워 둡니다.",
  "lesson_step.sandwich_first":
    "끼워넣기는 다음에 터질 색 사이에 먼저 터질 색을 끼우는 방법입니다. 가운데가 터지면 위아래가 만납니다. 초록으로 덮은 뒤, 빨강 옆에 빨강을 붙이세요.",
  "lesson_step.sandwich_longer":
    "초록을 아래에 1개, 위에 1개, 옆에 2개 두고, 그 2개를 다시 파랑 사이에 끼웁니다. 파랑을 마저 놓고, 둘째 단에 빨강을 놓아 발화하세요.",
  "lesson_step.sandwich_alone":
    "이번에는 혼자서, 빨강은 초록 사이에, 초록은 파랑 사이에, 파랑은 노랑 사이에 끼워 보세요. 아래에 깔 색부터 놓습니다.",
  "lesson_step.gtr_first":
    "GTR은 벽에서 연쇄를 꺾는 가장 유명한 형태입니다. 구석에 초록 2개를 눕히고 그 위에 빨강을 ㄴ자로 놓습니다. 초록을 ㄴ자 안쪽과 끝에 하나씩 두고, 위에서 발화하세요.",
  "lesson_step.gtr_longer":
    "GTR에서 연쇄는 바닥을 따라 이어집니다. 초록 밑의 파랑이 3연쇄째입니다. 그 옆에 2개, 초록 위에 1개를 더하세요.",
  "lesson_step.gtr_upstairs":
    "GTR은 위에서 발화하므로 2층의 연쇄를 이어 붙일 수 있습니다. 빨강을 노랑으로 덮고 그 위에 마지막 빨강을 올리세요. 노랑이 터지면 빨강이 제자리로 떨어집니다.",
  "lesson_step.gtr_alone":
    "이번에는 다른 색으로 혼자서 쌓아 보세요. 어느 쪽 벽이든 좋습니다. 바닥에 파랑, ㄴ자는 노랑, 3연쇄째는 빨강입니다.",
  "lesson_step.tail_first":
    "연쇄 꼬리는 발화점을 막지 않고 연쇄의 끝을 늘리는 방법입니다. 반대쪽에 노랑 3개를 모으고, 네 번째는 파랑 위에 올리세요. 마지막에 눈사태처럼 내려옵니다.",
  "lesson_step.tail_under":
    "꼬리를 앞 연쇄 밑에 깔 수도 있습니다. 바닥에 노랑 2개를 눕히고 파랑으로 덮으세요. 파랑이 터지면 나머지 노랑이 이어집니다.",
  "lesson_step.tail_alone":
    "이번에는 혼자서, 노랑 꼬리를 완성하고 빨강 꼬리를 하나 더 붙여 보세요. 파랑과 노랑이 터진 뒤의 모양을 그려 봅니다. 마지막 빨강은 발화에 쓰세요.",
  "lesson.step": "{number}단계",
  "lesson.done": "{name}, 완료",
  "lesson.goal": "쌓아서 {count}연쇄를 터뜨리세요.",
  "lesson.next": "다음 단계",
  "lesson.took_back": "{count}수를 물렀습니다.",
  "lesson_verdict.solved": "{count}연쇄, 성공!",
  "lesson_verdict.too_short": "{count}연쇄였습니다. {goal}연쇄가 필요합니다. 되돌리거나 힌트를 보세요.",
  "lesson_verdict.other_shape": "멋진 {count}연쇄지만 이 강좌의 모양은 아닙니다. 힌트를 보세요.",
  "lesson_verdict.no_pop": "뿌요를 다 놓았지만 터지지 않았습니다. 되돌리거나 힌트를 보세요.",
  "lesson_verdict.no_room": "그곳에는 놓을 수 없습니다. 되돌리거나 힌트를 보세요.",
  "review.empty": "이 경기에서는 아무도 뿌요를 놓지 않아 복기할 것이 없습니다.",
  "review.player": "플레이어",
  "review.round": "라운드",
  "review.round_number": "{number}라운드",
  "review.expert": "고수의 수",
  "review.thinking": "생각 중…",
  "review.leaves": "잠재 {potential}연쇄",
  "review.fires": "{count}연쇄 발화, 잠재 {potential}",
  "review.potential": "잠재 연쇄는 같은 색을 3개까지 더 놓아 터뜨릴 수 있는 가장 긴 연쇄입니다.",
  "review.legend": "잠재 연쇄 · ● 발화 · ▼ 큰 손실",
  "review.reading": "{number}수, 잠재 {count}연쇄",
  "review.agrees": "고수도 같은 수를 둡니다.",
  "review.incoming": "방해뿌요 {count}개가 예고되어 있습니다.",
  "review.drops": "잠재 연쇄를 가장 많이 잃은 수",
  "review.drop": "▼ {number}수: {from}→{to}",
  "review.no_drops": "이 라운드에서는 잃은 연쇄가 없습니다.",
  "review_drop.blocked": "이 수가 연쇄를 막았습니다. {from}연쇄에서 {to}연쇄로 줄었습니다.",
  "review_drop.misfired": "여기서 터져 연쇄가 무너졌습니다. {from}연쇄에서 {to}연쇄로 줄었습니다.",
  "review_drop.buried": "이 수 뒤에 방해뿌요가 연쇄를 덮었습니다. {from}연쇄에서 {to}연쇄로 줄었습니다.",
  "review.take_up": "여기서 플레이",
};
