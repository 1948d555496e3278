// Package browser tests the page in a real Chrome or Chromium, against the built server.
//
// The browser is found on PATH or through POPLINE_CHROME. Without one the tests are skipped, or
// fail under CI=true. Any console error, uncaught exception or Content-Security-Policy violation
// fails the test that caused it.
package browser
