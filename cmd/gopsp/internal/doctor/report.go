package doctor

import (
	"fmt"
	"slices"
	"strings"
)

// A Report is what the doctor found.
type Report struct {
	findings []finding
	commands []string // that mend what is missing
}

type finding struct {
	topic   string
	verdict verdict
	text    string
}

type verdict string

const (
	fine    verdict = "ok"
	note    verdict = "note"
	missing verdict = "missing"
)

// Healthy reports whether nothing is missing.
func (r *Report) Healthy() bool {
	return !slices.ContainsFunc(r.findings, func(f finding) bool { return f.verdict == missing })
}

// String returns a line for each finding, and then the commands to run.
func (r *Report) String() string {
	var b strings.Builder
	for _, f := range r.findings {
		fmt.Fprintf(&b, "%-7s %-8s %s\n", f.topic, f.verdict, f.text)
	}
	if len(r.commands) > 0 {
		fmt.Fprintf(&b, "\nRun:\n\n    %s\n", strings.Join(r.commands, "\n    "))
	}
	if !r.Healthy() {
		b.WriteString("\nTests and -headless runs need only Go, if built with -tags headless.\n")
	}
	return b.String()
}

func (r *Report) add(topic string, v verdict, text string) {
	r.findings = append(r.findings, finding{topic, v, text})
}

// lacks reports whether something is missing for a topic.
func (r *Report) lacks(topic string) bool {
	return slices.ContainsFunc(r.findings, func(f finding) bool { return f.topic == topic && f.verdict == missing })
}

// fineUnlessNoted adds that a topic is fine, unless the report has a finding about it.
func (r *Report) fineUnlessNoted(topic, text string) {
	if !slices.ContainsFunc(r.findings, func(f finding) bool { return f.topic == topic }) {
		r.add(topic, fine, text)
	}
}
