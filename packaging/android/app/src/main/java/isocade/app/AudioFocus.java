package isocade.app;

import android.media.AudioAttributes;
import android.media.AudioFocusRequest;
import android.media.AudioManager;

/** Asks for the right to be heard, and tells Rust when it comes or goes. */
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener {
    // A test holds Rust to the same numbers.
    private static final int HELD = 0;
    private static final int AWAITED = 1;
    private static final int LOST = 2;

    private final AudioManager manager;
    private final AudioFocusRequest request;

    AudioFocus(AudioManager manager) {
        this.manager = manager;
        request = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
                .setAcceptsDelayedFocusGain(true)
                .setOnAudioFocusChangeListener(this)
                .build();
    }

    int request() {
        int answer = manager.requestAudioFocus(request);
        if (answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED) {
            return HELD;
        }
        return answer == AudioManager.AUDIOFOCUS_REQUEST_DELAYED ? AWAITED : LOST;
    }

    void abandon() {
        manager.abandonAudioFocusRequest(request);
    }

    /** A notification's chime is not passed on: Android lowers the volume for that by itself. */
    @Override
    public void onAudioFocusChange(int change) {
        if (change == AudioManager.AUDIOFOCUS_GAIN) {
            MainActivity.audioFocusChanged(HELD);
        } else if (change == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT) {
            MainActivity.audioFocusChanged(AWAITED);
        } else if (change == AudioManager.AUDIOFOCUS_LOSS) {
            MainActivity.audioFocusChanged(LOST);
        }
    }
}
