package names

import "regexp"

var avatarForm = regexp.MustCompile(`^[a-z]{1,16}-\d$`)

// IsAvatar reports whether text is a drawing's name and a colour's number, such as
// "fox-3". The drawings are the client's, which shows one of its own for a name it lacks.
func IsAvatar(text string) bool { return avatarForm.MatchString(text) }
