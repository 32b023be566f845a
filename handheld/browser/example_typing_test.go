//go:build js

package browser_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/browser"
)

// icon is a PNG file, which a program would embed.
var icon []byte

// This prints what the player types, and which gamepad they use, until they leave the page.
func ExamplePage_SetTyping() {
	page, err := browser.Open(browser.Config{Title: "Type here", Icon: icon})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = page.Close() }()
	page.SetTyping(true)
	for {
		events, err := page.Poll()
		if err != nil {
			log.Print(err)
			return
		}
		for _, event := range events {
			switch event := event.(type) {
			case handheld.TextEvent:
				fmt.Println("typed", event.Text)
			case handheld.PadEvent:
				fmt.Println("used", page.PadName(event.ID))
			case handheld.CloseEvent:
				return
			}
		}
		page.SleepToRefresh(time.Second / 60)
	}
}
