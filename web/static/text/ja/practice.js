export const messages = {
  "practice.pairs": "ツモ: {names}",
  "lesson_name.stairs": "階段積み",
  "lesson_name.sandwich": "挟み込み",
  "lesson_name.gtr": "GTR",
  "lesson_name.tail": "連鎖尾",
  "lesson_step.stairs_first":
    "階段積みは、同じ色を縦に3つ並べ、4つ目を手前の列の上に乗せる形。小さなぷよのとおりに赤の上へ緑を置き、左から赤を消そう。",
  "lesson_step.stairs_longer":
    "1列足すごとに1連鎖のびる。緑の上に青が待っているので、となりに青を3つ立てて発火しよう。これが3-1階段。",
  "lesson_step.stairs_two_two":
    "いつも3-1に合うツモが来るとは限らない。2-2階段は下に2つ、上に2つ。赤の上に緑を2つ、下の緑の上に青を2つ、その右に青を2つ置こう。",
  "lesson_step.stairs_alone":
    "今度は自分で。空のフィールドに赤、緑、青、黄の順で階段4連鎖を組もう。発火できるよう、赤のとなりを1列あけておくこと。",
  "lesson_step.sandwich_first":
    "挟み込みは、次に消す色で先に消す色を上下から挟む形。中が消えると上下がつながる。緑でふたをして、赤の横に赤をつけよう。",
  "lesson_step.sandwich_longer":
    "緑を下に1つ、上に1つ、横に2つ。その2つを今度は青で挟む。鍵積みとも呼ばれる形だ。青を仕上げて、2段目の赤で発火しよう。",
  "lesson_step.sandwich_alone": "今度は自分で。赤を緑で、緑を青で、青を黄で挟もう。下に敷く色を先に置くのがコツ。",
  "lesson_step.gtr_first":
    "GTRは定番の折り返し。角に緑を2つ寝かせ、その上に赤をL字に置く。緑をL字の内側と先に1つずつ置いて、上から発火しよう。",
  "lesson_step.gtr_longer": "GTRから先は、連鎖が床に沿って進む。緑の下の青が3連鎖目。横に2つ、緑の上に1つ足そう。",
  "lesson_step.gtr_upstairs":
    "GTRは上から発火するので、2階の連鎖をつなげられる。赤を黄でおおい、その上に最後の赤を乗せよう。黄が消えると赤が落ちてつながる。",
  "lesson_step.gtr_alone": "今度は別の色で、自分で組もう。左右どちらの壁でもいい。床に青、L字は黄、3連鎖目は赤。",
  "lesson_step.tail_first":
    "連鎖尾は、発火点をふさがずに連鎖の終わりをのばす部分。反対側に黄を3つ集め、4つ目を青の上に乗せよう。最後にくずれ落ちる「雪崩」の形だ。",
  "lesson_step.tail_under":
    "連鎖尾は前の連鎖の下に入れてもいい。これが「潜り込み」。床に黄を2つ寝かせて青でおおおう。青が消えると残りの黄がつながる。",
  "lesson_step.tail_alone":
    "今度は自分で。黄の連鎖尾を仕上げ、さらに赤をつなげよう。青、黄と消えたあとの形を思い浮かべて。最後の赤は発火に使う。",
  "lesson.step": "ステップ{number}",
  "lesson.done": "{name}、クリア済み",
  "lesson.goal": "組んで{count}連鎖を打とう。",
  "lesson.next": "次へ",
  "lesson.took_back": "{count}手戻しました。",
  "lesson_verdict.solved": "{count}連鎖、クリア！",
  "lesson_verdict.too_short": "{count}連鎖でした。目標は{goal}連鎖。戻すか、ヒントを見よう。",
  "lesson_verdict.other_shape": "見事な{count}連鎖。でもこのレッスンの形ではありません。ヒントを見よう。",
  "lesson_verdict.no_pop": "消えないままツモがなくなりました。戻すか、ヒントを見よう。",
  "lesson_verdict.no_room": "そこには置けません。戻すか、ヒントを見よう。",
  "review.empty": "この試合ではだれもぷよを置いていないため、振り返る手がありません。",
  "review.player": "プレイヤー",
  "review.round": "ラウンド",
  "review.round_number": "ラウンド{number}",
  "review.expert": "達人の手",
  "review.thinking": "考え中…",
  "review.leaves": "見込み{potential}連鎖",
  "review.fires": "{count}連鎖発火、残り{potential}",
  "review.potential": "見込みとは、同じ色をあと3つまで足せば打てる最長の連鎖です。",
  "review.legend": "見込み連鎖 · ● 発火 · ▼ 大きな損",
  "review.reading": "{number}手目、見込み{count}連鎖",
  "review.agrees": "達人も同じ手です。",
  "review.incoming": "予告おじゃまが{count}個あります。",
  "review.drops": "見込みを大きく失った手",
  "review.drop": "▼ {number}手: {from}→{to}",
  "review.no_drops": "このラウンドで失った連鎖はありません。",
  "review_drop.blocked": "この手で連鎖がふさがり、{from}連鎖から{to}連鎖に落ちました。",
  "review_drop.misfired": "ここで消えて連鎖がくずれ、{from}連鎖から{to}連鎖に落ちました。",
  "review_drop.buried": "この手のあとおじゃまぷよで埋まり、{from}連鎖から{to}連鎖に落ちました。",
  "review.take_up": "ここからプレイ",
};
