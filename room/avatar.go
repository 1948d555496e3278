package room

import "popline/internal/text/names"

type avatarChanged struct {
	Member MemberID `json:"member"`
	Avatar string   `json:"avatar"`
}

// joiningAvatar drops an avatar of the wrong form, which is no reason to keep someone out.
func joiningAvatar(wanted string) string {
	if !names.IsAvatar(wanted) {
		return ""
	}
	return wanted
}

func setAvatar(r *room, req commandCall) error {
	var args struct{ Avatar string }
	if err := req.Decode(&args); err != nil {
		return err
	}
	if !names.IsAvatar(args.Avatar) {
		return Refuse(BadMessage, `"avatar" must be a name and a digit, such as "fox-3".`)
	}
	p := r.person(req.by)
	if p == nil {
		req.client.avatar = args.Avatar
		return nil
	}
	return r.commit(req.origin, avatarEvent.New(avatarChanged{p.ID, args.Avatar}).about(p))
}
