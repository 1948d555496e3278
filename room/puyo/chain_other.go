//go:build !amd64 || purego

package puyo

func runChain(f *Field, popped *[maxChains]Field) int { return runChainGo(f, popped) }

func fire(triggers []Trigger) { fireGo(triggers) }
