package main

import (
	"context"
	"net/http"
)

type addressKey struct{}

// from makes requests and sockets claim an address, to a server that trusts the bench as its proxy.
func from(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

func addressHeader(ctx context.Context) http.Header {
	header := http.Header{}
	if address, ok := ctx.Value(addressKey{}).(string); ok {
		header.Set("X-Forwarded-For", address)
	}
	return header
}
