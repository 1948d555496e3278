package browser

import "testing"

func TestARoomAtItsLimitSaysSo(t *testing.T) {
	server := serve(t, "-ip-bytes-per-hour", "20KB")
	code, token := server.Create(slowBingo)
	host := server.Join(code, "token", token)
	link := server.home() + "r/" + code
	ben := join(t, link)
	host.Do("start")
	for range 30 {
		host.Try("restart")
	}
	host.Refused("rate_limited", "restart")
	ben.see("#connection-status", "used its share")
	ben.enter(link).see("#connection-status", "used its share")
	ben.audit()

	newPerson(t).open(link).see("#connection-status", "allows in an hour")
}
