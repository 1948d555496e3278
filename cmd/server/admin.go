package main

import (
	"context"

	"go.uber.org/zap"

	"popline/internal/edge"
	"popline/internal/edge/admin"
)

// startConsole adds the operator's routes, and puts the stored bans in force before anyone is served.
func startConsole(ctx context.Context, s *settings, back backend, public *edge.Server, log *zap.Logger) {
	console := admin.NewConsole(admin.Config{
		Secret: s.adminSecret, Rooms: back.rooms, Profiles: s.edge.Profiles, Store: back.journal,
		Visitors: public, Limits: public.Limits(), Log: log,
	})
	public.MountAdmin(console.Routes())
	public.Mount(console.PlayerRoutes())
	// Run tries again within a second, and logs a failure that lasts.
	_ = console.ApplyRules(ctx)
	go console.Run(ctx)
}
