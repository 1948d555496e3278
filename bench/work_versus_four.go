package main

var fourPlayerWorkload = workload{
	name:    "four",
	title:   "%d versus matches of four, each player sending 15 poses and placing about one pair a second, journal on",
	size:    100,
	prepare: prepareVersus(4),
	targets: versusWorkload.targets,
}
