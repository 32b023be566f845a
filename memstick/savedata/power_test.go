package savedata_test

import (
	"maps"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

func TestPowerCutAtEveryByteLeavesTheOldSaveOrTheNew(t *testing.T) {
	for name, c := range map[string]struct {
		saves  []uint32
		old    uint32
		status error
	}{
		"first save":  {},
		"later save":  {saves: []uint32{1, 2}, old: 2},
		"over damage": {saves: []uint32{1, 2}, old: 1, status: savedata.ErrRecovered},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := start(t, memstick.InMemory(), c.saves...)
			if c.status != nil {
				g.write("DATA.BIN", nil)
			}
			// Each try meets what the ones before it left behind.
			for n := int64(0); ; n++ {
				g.stick.CutPowerAfter(n)
				err := g.Save("00", numbered(3))
				g.stick.SetCondition(memstick.OK)
				if err == nil {
					if t.Logf("%d cuts", n); n < 4912 {
						t.Errorf("a save took only %d bytes", n)
					}
					break
				}
				wantError(t, err, memstick.ErrPowerCut)
				g.want(c.old, c.status)
			}
			g.want(3, nil)
			if c.old != 0 {
				g.write("DATA.BIN", nil)
				g.want(c.old, savedata.ErrRecovered)
			}
		})
	}
}

func TestRunningOutOfSpaceMidwayChangesNoFile(t *testing.T) {
	const cluster = 32 << 10
	for _, saves := range [][]uint32{nil, {1, 2}} {
		g := start(t, memstick.InMemory(), saves...)
		before := g.files()
		for capacity := int64(cluster); ; capacity += cluster {
			g.stick.SetCapacity(capacity)
			err := g.Save("00", numbered(3))
			if err == nil && capacity > 3*cluster {
				break
			}
			wantError(t, err, memstick.ErrFull)
			if !maps.Equal(g.files(), before) {
				t.Fatalf("the files changed with a capacity of %d", capacity)
			}
		}
		g.want(3, nil)
	}
}
