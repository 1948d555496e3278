package edge

import (
	"net/http"

	"popline/internal/profile"
)

func (s *Server) listLessonReports(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	reports, err := s.config.Profiles.ListReports(r.Context(), who)
	return respond(w, map[string]any{"reports": reports}, err)
}

func (s *Server) readLessonReport(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	report, err := s.config.Profiles.ReadReport(r.Context(), who, r.PathValue("match"))
	return respond(w, report, err)
}

func (s *Server) deleteLessonReport(w http.ResponseWriter, r *http.Request, who profile.Holder) error {
	return respond(w, done{}, s.config.Profiles.DeleteReport(r.Context(), who, r.PathValue("match")))
}
