package loop

import "time"

// maxCatchUp is how many frame intervals one turn of a loop may cover.
const maxCatchUp = 5

// A pacer is the part of a loop that differs by Kind.
type pacer interface {
	// due returns how many updates a turn that began now makes, and how long each is.
	due(now time.Time, interval time.Duration) (updates int, dt time.Duration)

	// wait returns how long to sleep after a turn.
	wait(began, ended time.Time, interval time.Duration) time.Duration
}

func (k Kind) pacer(now time.Time, interval time.Duration) pacer {
	switch k {
	case Timer:
		return timer{}
	case Variable:
		return &variable{last: now.Add(-interval)}
	default:
		return &fixed{next: now}
	}
}

type fixed struct {
	next time.Time // when the next update is due
}

func (p *fixed) due(now time.Time, interval time.Duration) (int, time.Duration) {
	// A display near the loop's own rate can hold it just about one interval
	// behind. Catching up from exactly there would turn the display's jitter into
	// updates that come in pairs, so there is half an interval of slack.
	updates := 1
	switch behind := now.Sub(p.next); {
	case behind >= maxCatchUp*interval:
		p.next = now.Add(interval)
		return maxCatchUp, interval
	case behind >= interval+interval/2:
		updates += int(behind / interval)
	}
	p.next = p.next.Add(time.Duration(updates) * interval)
	return updates, interval
}

func (p *fixed) wait(_, ended time.Time, _ time.Duration) time.Duration {
	return p.next.Sub(ended)
}

type timer struct{}

func (timer) due(_ time.Time, interval time.Duration) (int, time.Duration) { return 1, interval }

func (timer) wait(began, ended time.Time, interval time.Duration) time.Duration {
	if left := interval - ended.Sub(began); left > 0 {
		return left
	}
	return time.Millisecond
}

type variable struct {
	timer
	last time.Time
}

func (p *variable) due(now time.Time, interval time.Duration) (int, time.Duration) {
	dt := min(now.Sub(p.last), maxCatchUp*interval)
	p.last = now
	return 1, dt
}
