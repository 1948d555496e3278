/** The starter packs. Each has English, Korean and Japanese side by side, so any of them can be the words or the clues. */
import { languages, locale } from "../text/index.js";

const LANGUAGES = ["en", "ko", "ja"];

/** @type {Record<string, string>} */
export const PACKS = {
  animals: `
dog | 개 | いぬ
cat | 고양이 | ねこ
rabbit | 토끼 | うさぎ
horse | 말 | うま
cow | 소 | うし
pig | 돼지 | ぶた
sheep | 양 | ひつじ
goat | 염소 | やぎ
chicken | 닭 | にわとり
duck | 오리 | あひる
mouse | 쥐 | ねずみ
monkey | 원숭이 | さる
bear | 곰 | くま
fox | 여우 | きつね
wolf | 늑대 | おおかみ
deer | 사슴 | しか
tiger | 호랑이 | とら
lion | 사자 | ライオン
elephant | 코끼리 | ぞう
giraffe | 기린 | きりん
squirrel | 다람쥐 | りす
owl | 부엉이 | ふくろう
penguin | 펭귄 | ペンギン
whale | 고래 | くじら
dolphin | 돌고래 | いるか
turtle | 거북 | かめ
frog | 개구리 | かえる
snake | 뱀 | へび
butterfly | 나비 | ちょう
ant | 개미 | あり`,
  food: `
apple | 사과 | りんご
grape | 포도 | ぶどう
strawberry | 딸기 | いちご
peach | 복숭아 | もも
watermelon | 수박 | すいか
banana | 바나나 | バナナ
carrot | 당근 | にんじん
onion | 양파 | たまねぎ
potato | 감자 | じゃがいも
cucumber | 오이 | きゅうり
corn | 옥수수 | とうもろこし
mushroom | 버섯 | きのこ
pumpkin | 호박 | かぼちゃ
garlic | 마늘 | にんにく
rice | 밥 | ごはん
bread | 빵 | パン
noodles | 국수 | めん
egg | 달걀 | たまご
meat | 고기 | にく
fish | 생선 | さかな
shrimp | 새우 | えび
tofu | 두부 | とうふ
cheese | 치즈 | チーズ
milk | 우유 | ぎゅうにゅう
water | 물 | みず
tea | 차 | おちゃ
salt | 소금 | しお
sugar | 설탕 | さとう
honey | 꿀 | はちみつ
cake | 케이크 | ケーキ`,
  school: `
school | 학교 | 学校
classroom | 교실 | 教室
teacher | 선생님 | 先生
student | 학생 | 生徒
friend | 친구 | 友だち
desk | 책상 | 机
chair | 의자 | いす
blackboard | 칠판 | 黒板
window | 창문 | 窓
door | 문 | ドア
clock | 시계 | 時計
book | 책 | 本
notebook | 공책 | ノート
pencil | 연필 | えんぴつ
eraser | 지우개 | 消しゴム
ruler | 자 | 定規
scissors | 가위 | はさみ
glue | 풀 | のり
paper | 종이 | 紙
bag | 가방 | かばん
map | 지도 | 地図
dictionary | 사전 | 辞書
homework | 숙제 | 宿題
test | 시험 | テスト
library | 도서관 | 図書館
playground | 운동장 | 校庭
music | 음악 | 音楽
science | 과학 | 理科
history | 역사 | 歴史
lunch | 점심 | 昼ごはん`,
  verbs: `
go | 가다 | 行く
come | 오다 | 来る
eat | 먹다 | 食べる
drink | 마시다 | 飲む
see | 보다 | 見る
listen | 듣다 | 聞く
speak | 말하다 | 話す
read | 읽다 | 読む
write | 쓰다 | 書く
sleep | 자다 | 寝る
walk | 걷다 | 歩く
run | 달리다 | 走る
swim | 수영하다 | 泳ぐ
sit | 앉다 | 座る
stand | 서다 | 立つ
open | 열다 | 開ける
close | 닫다 | 閉める
buy | 사다 | 買う
sell | 팔다 | 売る
make | 만들다 | 作る
wash | 씻다 | 洗う
wait | 기다리다 | 待つ
meet | 만나다 | 会う
play | 놀다 | 遊ぶ
sing | 노래하다 | 歌う
laugh | 웃다 | 笑う
cry | 울다 | 泣く
learn | 배우다 | 習う
teach | 가르치다 | 教える
help | 돕다 | 手伝う`,
};

/**
 * A pack's text and how to read it: English words, with clues in the reader's own language.
 * @param {string} name
 * @returns {[string, Record<string, string>]}
 */
export function openPack(name) {
  const heading = LANGUAGES.map((code) => languages[code].name).join(" | ");
  const clue = Math.max(1, LANGUAGES.indexOf(locale)) + 1;
  return [heading + PACKS[name], { separator: "bar", header: "1", word: "1", clue: String(clue) }];
}
