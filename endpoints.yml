# `maitre serve` runs the actions in its own process, and reads only `booking_system` here.
action_endpoint:
  url: "http://127.0.0.1:5055/webhook"
  enable_selective_domain: true

# Records every chat for `maitre evaluate`, in the folder that MAITRE_HOME names (.maitre if unset).
tracker_store:
  type: maitre.components.RecordingTrackerStore

# To keep bookings in a system of your own, see Maitre's docs/booking-systems.md.
# booking_system:
#   type: actions.my_system.MySystem
