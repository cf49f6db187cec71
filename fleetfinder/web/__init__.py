"""The Streamlit app. One panel draws all three games; each game supplies its view and its actions."""
