package run

import "github.com/gopsp/gopsp/internal/script"

// Keep writes the recording to a journal as the run goes. The file is left alone while the run is
// catching up, and is written anew when a run that has gone back in time goes on. If the recording
// reaches its limits, the file ends with the frame before that.
func (r *Run) Keep(j *script.Journal) {
	r.journals = append(r.journals, j)
	if r.runner != nil {
		r.joinJournals()
	}
}

// joinJournals gives the recorder the journals that it does not have yet.
func (r *Run) joinJournals() {
	if rec := &r.recorder; len(rec.journals) < len(r.journals) && !r.catchingUp {
		rec.mu.Lock()
		defer rec.mu.Unlock()
		added := r.journals[len(rec.journals):]
		rec.journals, rec.before = r.journals, rec.Log
		if rec.overLimit == nil {
			rec.rewriteJournals(added, rec.Log)
		}
	}
}

// rewriteJournals writes the journals anew, with log as the input. r.mu must be held.
func (r *recorder) rewriteJournals(journals []*script.Journal, log script.Log) {
	for _, j := range journals {
		j.Rewrite(r.settings(r.prompts), script.Progress{Log: log, Play: r.Play, Facts: r.Facts})
	}
}

// updateJournals adds what is new to the journals. r.mu must be held.
func (r *recorder) updateJournals() {
	for _, j := range r.journals {
		if r.overLimit == nil {
			j.Update(r.Progress)
		}
	}
}
