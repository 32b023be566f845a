// Package browser holds the tests that play games in a headless Chromium. It is a
// module of its own, so that games do not depend on the browser's driver.
// "make browser" runs them.
//
// Without Chromium the tests are skipped, or fail if GOPSP_REQUIRE_DESKTOP is 1.
package browser
