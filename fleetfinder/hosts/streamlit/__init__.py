"""The Streamlit app: the tabs, the component that holds the panel, and the threads that visitors share."""
