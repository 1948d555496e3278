package admin

import (
	"net/http"
	"regexp"

	"go.uber.org/zap"

	"popline/internal/edge/httpx"
	"popline/room"
)

const (
	maxNoticeLength = 200
	maxTranslations = 16
)

// Notice is a line that the operator shows to every player.
type Notice struct {
	Text string `json:"text"`
	// Translations replace Text for the languages that they have, such as "ko".
	Translations map[string]string `json:"translations,omitempty"`
	period
}

var languageCode = regexp.MustCompile(`^[a-z]{2}$`)

type noticeRequest struct {
	Text         string
	Translations map[string]string
	Minutes      int
}

// notice returns nil for a request with no text, which takes the notice down.
func (req noticeRequest) notice() (n *Notice, err error) {
	n = &Notice{Translations: map[string]string{}}
	if n.Text, err = cleanText(req.Text, maxNoticeLength); err != nil || n.Text == "" {
		return nil, err
	}
	for language, typed := range req.Translations {
		if !languageCode.MatchString(language) || len(req.Translations) > maxTranslations {
			return nil, room.Refuse(room.BadMessage, `"translations" holds up to %d texts, under codes such as "ko".`, maxTranslations)
		}
		text, err := cleanText(typed, maxNoticeLength)
		if err != nil {
			return nil, err
		}
		if text != "" {
			n.Translations[language] = text
		}
	}
	n.period, err = periodOf(req.Minutes)
	return n, err
}

func (c *Console) postNotice(w http.ResponseWriter, r *http.Request) error {
	req, err := httpx.ReadJSON[noticeRequest](w, r)
	if err != nil {
		return err
	}
	notice, err := req.notice()
	if err != nil {
		return err
	}
	err = c.changeRules(r.Context(), func(current *rules) error {
		current.Notice = notice
		return nil
	})
	if err != nil {
		return err
	}
	c.config.Log.Info("the operator changed the notice", zap.Bool("shown", notice != nil), from(r))
	return writeDone(w)
}
