package names

import (
	"math/rand/v2"
	"strings"
)

// Language chooses the words of made-up names. The zero Language is English.
type Language uint8

const (
	english Language = iota
	korean
	japanese
)

type vocabulary struct {
	tag string
	// A nickname is a mood, the gap and an animal.
	moods, animals []string
	gap            string
	// A bot's name is its level, the gap and the word for a bot.
	levels map[string]string
	bot    string
}

var vocabularies = [...]vocabulary{
	english: {
		tag: "en", gap: " ", bot: "bot",
		moods: strings.Fields(`Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosy Curious Daring Dreamy
			Eager Fizzy Gentle Happy Jolly Keen Lively Lucky Mellow Merry Mighty Nimble
			Peppy Plucky Quick Snappy Sunny Swift Witty Zesty`),
		animals: strings.Fields(`Alpaca Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare
			Heron Koala Lemur Lynx Marmot Moose Newt Otter Owl Panda Penguin Puffin
			Quokka Robin Seal Tapir Tiger Turtle Walrus Wombat`),
	},
	korean: {
		tag: "ko", gap: " ", bot: "봇",
		levels: map[string]string{"easy": "초보", "normal": "보통", "hard": "숙련", "expert": "고수"},
		moods: strings.Fields(`용감한 씩씩한 명랑한 차분한 똑똑한 포근한 꿈꾸는 다정한 행복한 유쾌한 활기찬 날쌘
			느긋한 힘센 신나는 빛나는 귀여운 당당한 상냥한 든든한 재빠른 춤추는 멋진 슬기로운`),
		animals: strings.Fields(`알파카 오소리 비버 두루미 돌고래 여우 토끼 코알라 수달 부엉이 판다 펭귄
			쿼카 물범 호랑이 거북이 다람쥐 고양이 강아지 너구리 사슴 참새 햄스터 기린`),
	},
	japanese: {
		tag: "ja", bot: "ボット",
		levels: map[string]string{"easy": "初級", "normal": "中級", "hard": "上級", "expert": "達人"},
		moods: strings.Fields(`元気な 陽気な 勇敢な 愉快な 気ままな のんびり にこにこ わくわく きらきら ふわふわ すばやい かしこい
			やさしい 夢見る 踊る 歌う はりきり ほんわか さわやか ごきげん おしゃれ まじめな 無敵の 幸運の`),
		animals: strings.Fields(`アルパカ ビーバー ツル イルカ キツネ ウサギ コアラ カワウソ フクロウ パンダ ペンギン アザラシ
			トラ カメ リス ネコ コイヌ タヌキ シカ スズメ ラッコ キリン ヒツジ カピバラ`),
	},
}

// ParseLanguage reads a tag such as "ko" or "ja-JP". Any that it does not know is English.
func ParseLanguage(tag string) Language {
	primary, _, _ := strings.Cut(tag, "-")
	for language := range Language(len(vocabularies)) {
		if strings.EqualFold(primary, vocabularies[language].tag) {
			return language
		}
	}
	return english
}

// Bot returns the default name of a bot. A level that has no translation keeps its own name.
func (l Language) Bot(level string) string {
	words := &vocabularies[l]
	name, translated := words.levels[level]
	if !translated {
		name = strings.ToUpper(level[:1]) + level[1:]
	}
	return name + words.gap + words.bot
}

func (l Language) nickname(random *rand.Rand) string {
	words := &vocabularies[l]
	return words.moods[random.IntN(len(words.moods))] + words.gap + words.animals[random.IntN(len(words.animals))]
}
