package names

import (
	"strings"
	"testing"
)

func TestRealNamesAreNotRude(t *testing.T) {
	filter := NewFilter("")
	for name := range strings.SplitSeq("Yoshitaka,Matsushita,Kinoshita Ai,Harshit,Shital,Anusha,Analise,Ana L.,Lana Lee,Hassan,Yassin,Assad,Cassie,"+
		"Dickson,Dickens,Hancock,Babcock,Cummings,Nazim,Nazir,Sexton,Fagan,Titus,Wankhede,Supaporn,Pornchai,Phuc,Sana Butt,Jun-hoe,Hoeun,"+
		"Van Dyke,Marseille,Arsen,Draper,Cumali,Scunthorpe,Peanut Butter,Team 455,20315,김시바,박병수,조지훈,じゅんこ,しゅんこ,Zoë,🦊,", ",") {
		if filter.Rude(name) {
			t.Errorf("%q is refused", name)
		}
	}
}

func TestRudeNamesAreFoundInDisguise(t *testing.T) {
	filter := NewFilter("")
	for name := range strings.SplitSeq("shit,SHIT,sh1t,$hit,s h i t,s.h.i.t,sh\u200bit,ｓｈｉｔ,shít,Shit 2,shit99,BigDick,dickhead,xXfuckXx,"+
		"Mr Poop,butt,butthole,a55hole,Ann is a bitch,씨발,씨 발,씨1발놈,ㅅㅂ,ウンコ,ｳﾝｺ,うんこまん", ",") {
		if !filter.Rude(name) {
			t.Errorf("%q is allowed", name)
		}
	}
}

func TestTheOperatorAddsWordsAndAllowsNames(t *testing.T) {
	filter := NewFilter("\ufeff# Spanish\r\n Cabrón \r\n\r\n바보\r\nДурак\r\nhijo de puta\r\n!Dick\r\n")
	for name, want := range map[string]bool{
		"cabron": true, "El CABRÓN": true, "왕바보": true, "дурак": true, "Hijo de Puta": true, "Cabrona Ruiz": false, "Spanish": false, "Dick": false, "Dick Smith": false,
	} {
		if got := filter.Rude(name); got != want {
			t.Errorf("%q: rude is %v, want %v", name, got, want)
		}
	}
}
