package browser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/e2e/internal/form"
	"github.com/gopsp/gopsp/internal/desktoptest"
)

// firefoxSettings print what a page logs, skip the welcome, and keep Firefox from looking up
// any other host.
const firefoxSettings = `
user_pref("devtools.console.stdout.content", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("dom.storageManager.prompt.testing", true);
user_pref("network.dns.disabled", true);
`

// Firefox has a real window here, and real keys.
func TestFirefoxLoadsPlaysAndKeepsASave(t *testing.T) {
	firefox := os.Getenv("GOPSP_FIREFOX")
	if firefox == "" {
		t.Skip("this test is run by make hosts")
	}
	url, profile := serve(t, formGame), t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	d := desktoptest.Start(t, desktoptest.Options{WindowManager: true, Layout: "fr"})
	start := func(name string) (*desktoptest.Process, *desktoptest.Window) {
		p := desktoptest.Run(t, append(d.Env(), "HOME="+profile, "LANG=C.UTF-8"), firefox, "--no-remote", "--profile", profile, url)
		untilLogged(p, `loaded "`+name+`"`)
		untilLogged(p, form.Ready)
		w := d.WindowOfClass(p, firefox)
		w.Focus()
		return p, w
	}

	const name = `Dav\xEA` // as Firefox prints ê
	p, w := start("")
	d.Tap("w")
	untilLogged(p, form.Typing)
	d.Xdotool("key", "--delay", "50", "D", "a", "v", "x", "BackSpace", "dead_circumflex", "e", "Return")
	untilLogged(p, `Chosen "`+name+`"`)
	d.Tap("Up", "w") // Quit
	untilLogged(p, "destroyed")
	w.Close()
	p.Wait()
	if strings.Contains(p.Stdout()+p.Stderr(), "JavaScript error: "+url) {
		t.Error("the page had an uncaught error")
	}
	start(name)
}

// untilLogged waits for a line of the form's, which Firefox prints in quotes.
func untilLogged(p *desktoptest.Process, line string) {
	p.WaitFor(strings.ReplaceAll("> "+line, `"`, `\"`), 1)
}
